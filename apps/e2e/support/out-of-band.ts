import { expect, type Page } from '@playwright/test';

export interface Invocation {
  response(): Promise<{ status: string; output?: unknown }>;
  cancel(): Promise<void>;
}

/** Calls a tool as the browser's own agent would: over CDP, running no script in the page. */
export async function invokeOutOfBand(
  page: Page,
  name: string,
  input: object = {},
): Promise<Invocation> {
  const cdp = await page.context().newCDPSession(page);
  const tools = new Map<string, { frameId: string }>();
  const responses = new Map<string, { status: string; output?: unknown }>();
  cdp.on('WebMCP.toolsAdded', (event) => event.tools.forEach((tool) => tools.set(tool.name, tool)));
  cdp.on('WebMCP.toolResponded', (event) => responses.set(event.invocationId, event));
  await cdp.send('WebMCP.enable');
  await expect.poll(() => [...tools.keys()]).toContain(name);

  const { frameId } = tools.get(name)!;
  const { invocationId } = await cdp.send('WebMCP.invokeTool', {
    toolName: name,
    frameId,
    input: { ...input },
  });
  return {
    async response() {
      await expect.poll(() => responses.has(invocationId)).toBe(true);
      return responses.get(invocationId)!;
    },
    cancel: async () => void (await cdp.send('WebMCP.cancelInvocation', { invocationId })),
  };
}
