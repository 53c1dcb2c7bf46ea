import { createToolRuntime, type ToolRuntime } from 'webmcp-adapters';
import { mountInspector, type Inspector, type InspectorOptions } from 'webmcp-adapters/devtools';

const cleanups: (() => void)[] = [];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

export function mount(options: InspectorOptions = {}): Inspector {
  const inspector = mountInspector({ open: true, ...options });
  cleanups.push(inspector.dispose);
  return inspector;
}

export function runtime(): ToolRuntime {
  const tools = createToolRuntime({ onError: () => {} });
  cleanups.push(tools.dispose);
  return tools;
}

/** Repeats an assertion until it holds, because the panel is drawn a moment after each change. */
export async function eventually(assertion: () => void): Promise<void> {
  for (const deadline = Date.now() + 10_000; Date.now() < deadline;) {
    try {
      return assertion();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
  assertion();
}

export function all<Found extends HTMLElement>(selector: string): Found[] {
  return [
    ...document.querySelector('webmcp-inspector')!.shadowRoot!.querySelectorAll<Found>(selector),
  ];
}

export const texts = (selector: string): string[] =>
  all(selector).map((element) => element.textContent.replace(/\s+/g, ' ').trim());

export const toolRows = (): string[] => texts('.tools .row');

/** Each as "name() caller outcome", newest first. */
export const callRows = (): string[] =>
  texts('.calls .row').map((text) => text.replace(/ [\d:]+ ·| · [\d.]+ m?s/g, ''));

/** Clicks the first button whose label or text starts with `label`, once there is one. */
export async function press(label: string): Promise<void> {
  const find = (): HTMLElement | undefined =>
    all('button').find((button) =>
      (button.getAttribute('aria-label') ?? button.textContent).startsWith(label),
    );
  await eventually(() => expect(find()).toBeDefined());
  find()!.click();
  await Promise.resolve();
}

export const editor = (): HTMLTextAreaElement => all<HTMLTextAreaElement>('textarea')[0]!;

export async function type(field: HTMLElement, value: string): Promise<void> {
  Object.assign(field, { value }).dispatchEvent(new Event('input'));
  await Promise.resolve();
}
