import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sample } from '../../support/ports.ts';
import { expect, test } from '../../support/test.ts';

/** The names of the built scripts that contain a text. */
async function scriptsWith(sample: Sample, text: string): Promise<string[]> {
  const dist = join(import.meta.dirname, `../../../${sample}-pizzeria/dist`);
  const found = [];
  for (const file of await readdir(dist, { recursive: true })) {
    if (file.endsWith('.js') && (await readFile(join(dist, file), 'utf8')).includes(text))
      found.push(file);
  }
  return found;
}

test('the build holds neither the debugging tool nor the inspector', async ({ sample }) => {
  expect(await scriptsWith(sample, 'search_menu')).not.toEqual([]);
  for (const text of ['dump_state', 'Top a pizza', 'webmcp-inspector']) {
    expect(await scriptsWith(sample, text), text).toEqual([]);
  }
});

test('a browser with WebMCP never downloads the polyfill', async ({ agent, page, sample }) => {
  const [polyfill] = await scriptsWith(sample, 'modelContextTesting');
  expect(polyfill).toBeDefined();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname.slice(1)));

  await page.goto('/');
  await agent.call('get_cart');

  expect(requested.filter((path) => path.endsWith('.js'))).not.toEqual([]);
  expect(requested).not.toContain(polyfill);
});
