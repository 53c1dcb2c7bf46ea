// The agent's side of WebMCP, without the library, so that it costs every subject the same.
import type { WebMCP } from 'webmcp-types';

export const browser = document.modelContext!;

export async function toolNames(): Promise<string[]> {
  return (await browser.getTools()).map((tool) => tool.name);
}

/** Resolves at the `count`th `toolchange` from now. */
export function toolChanges(count: number): Promise<void> {
  let left = count;
  return new Promise((resolve) => {
    browser.addEventListener('toolchange', function onChange() {
      if (--left) return;
      browser.removeEventListener('toolchange', onChange);
      resolve();
    });
  });
}

/** Waits until the browser lists the tool. */
export async function listed(name: string): Promise<WebMCP.Tool> {
  const deadline = performance.now() + 20_000;
  while (performance.now() < deadline) {
    const tool = (await browser.getTools()).find((other) => other.name === name);
    if (tool) return tool;
  }
  throw Error(`The tool "${name}" was never listed.`);
}

export async function call(name: string, input: object = {}): Promise<string> {
  return browser.executeTool(await listed(name), input);
}
