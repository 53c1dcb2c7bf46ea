// The page under inspection: a tool in each state, and one whose every text is markup.
import { createToolRuntime, ToolError } from 'webmcp-adapters';
import { mountInspector } from 'webmcp-adapters/devtools';

const MARKUP = '<img src="/none" onerror="alert(1)"><b>bold</b>';
const show = (text: string): string => (document.querySelector('output')!.textContent = text);

const waitForCancel = (_: unknown, { signal }: { signal: AbortSignal }): Promise<never> =>
  new Promise(() => {
    show('waiting');
    signal.addEventListener('abort', () => show('aborted'));
  });

const tools = createToolRuntime({ onError: () => {} });
const greet = { name: 'greet', description: 'Greets someone on the page.' };
tools.register({
  ...greet,
  annotations: { readOnlyHint: true },
  inputSchema: {
    type: 'object',
    properties: { name: { type: 'string', minLength: 1, default: 'world' } },
  },
  execute: ({ name }) => ({ shown: show(`Hello, ${name}`) }),
});
tools.register({ ...greet, execute: () => 'never' });
tools.register({ ...greet, name: 'sign_out', enabled: false, execute: () => 'never' });
tools.register({ name: 'track', description: 'Waits.', execute: waitForCancel });
tools.register({ name: MARKUP, description: MARKUP, execute: () => MARKUP });
tools.register({
  name: 'markup',
  title: MARKUP,
  description: MARKUP,
  inputSchema: { type: 'object', properties: { [MARKUP]: { const: MARKUP } } },
  execute: () => new ToolError(MARKUP, { code: '<b>code</b>' }),
});
void document.modelContext?.registerTool({
  name: 'direct',
  description: 'Waits.',
  execute: waitForCancel,
});

document.addEventListener('keydown', ({ key }) => key === '?' && show('shortcut'));

mountInspector({
  open: location.search !== '?closed',
  examples: [
    { label: 'Say hello', tool: 'greet', input: { name: 'there' } },
    { label: 'Make a bad call', tool: 'greet', input: { name: '' } },
    { label: 'Start tracking', tool: 'track' },
  ],
});
