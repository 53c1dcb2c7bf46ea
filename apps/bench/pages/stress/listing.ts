import { createToolClient } from 'webmcp-adapters/client';
import { browser, toolChanges } from '../agent';
import { times } from '../collections';
import { CLIENT, EVERY_EVENT, LIST_ONCE } from '../labels';
import { bare } from '../subjects/alternatives';
import { settled } from '../waiting';

/** Resolves to how many tools it knows of, once it has caught up with `count` registrations. */
type Watcher = (count: number) => Promise<number>;

export const watchers: Record<string, Watcher> = {
  async [LIST_ONCE](count) {
    await toolChanges(count);
    return (await browser.getTools()).length;
  },
  async [EVERY_EVENT](count) {
    const listings: Promise<unknown[]>[] = [];
    const list = (): unknown => listings.push(browser.getTools());
    browser.addEventListener('toolchange', list);
    await toolChanges(count);
    browser.removeEventListener('toolchange', list);
    return (await Promise.all(listings)).at(-1)!.length;
  },
  async [CLIENT](count) {
    const client = createToolClient();
    await new Promise<void>((resolve) =>
      client.subscribe(() => client.tools.length >= count && resolve()),
    );
    const known = client.tools.length;
    client.dispose();
    return known;
  },
};

/** Registers `count` tools while one of the watchers keeps a list of them. */
export async function watchRegistrations(label: string, count: number) {
  const tools = times(count, (index) => ({
    name: `tool_${index}`,
    description: `Tool ${index}.`,
    inputSchema: { type: 'object', properties: { query: { type: 'string' } } },
    execute: () => index,
  }));
  const caughtUp = watchers[label]!(count);
  await settled();

  const { getTools } = browser;
  let listings = 0;
  browser.getTools = (options) => (listings++, getTools.call(browser, options));
  const start = performance.now();
  const unmount = bare.mount(tools);
  const known = await caughtUp;
  const time = performance.now() - start;
  Reflect.deleteProperty(browser, 'getTools');

  unmount();
  await settled();
  return { known, listings, time };
}
