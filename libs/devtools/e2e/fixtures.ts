import { test as base, expect, type Locator } from '@playwright/test';
import { build } from 'esbuild';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

const POLICY =
  "default-src 'none'; script-src 'self'; frame-src 'self'; img-src 'self'; " +
  "require-trusted-types-for 'script'; trusted-types 'none'";

const html = (script: string, body = ''): string =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
   <title>Shop</title><link rel="icon" href="/icon"><script type="module" src="${script}"></script>
   <main>${body}</main></html>`;

const FRAME_SCRIPT = `document.modelContext?.registerTool(
  { name: 'greet', description: 'Greets.', execute: () => 'from the frame' })`;

async function files(): Promise<Record<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'page.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const filler = '<p>Something for sale.</p>'.repeat(40);
  return {
    '/': html(
      '/page.js',
      `<h1>Shop</h1><output></output>${filler}
       <iframe title="Widget" src="/frame"></iframe><p><button>Last on the page</button></p>`,
    ),
    '/page.js': outputFiles[0]!.text,
    '/frame': html('/frame.js'),
    '/frame.js': FRAME_SCRIPT,
  };
}

interface Fixtures {
  panel: Locator;
  /** The row of the list of tools whose heading matches. */
  tool(heading: string | RegExp): Locator;
}

/** Every test runs under a strict policy, and fails if the page reports a violation or an error. */
export const test = base.extend<Fixtures, { origin: string }>({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const served = await files();
      const server = createServer(({ url = '' }, response) => {
        const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
        response.writeHead(200, {
          'content-type': `${type}; charset=utf-8`,
          'content-security-policy': POLICY,
        });
        response.end(served[url.split('?')[0]!]);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ origin }, use) => use(origin),
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    await page.exposeFunction('reportViolation', (directive: string) => problems.push(directive));
    await page.addInitScript(
      `addEventListener('securitypolicyviolation', (e) => reportViolation(e.violatedDirective))`,
    );
    await page.goto('/');
    await use(page);
    expect(problems).toEqual([]);
  },
  panel: ({ page }, use) => use(page.getByRole('complementary', { name: 'WebMCP inspector' })),
  tool: ({ page, panel }, use) =>
    use((name) =>
      panel
        .getByRole('region', { name: 'Tools' })
        .getByRole('listitem')
        .filter({ has: page.getByRole('button', { name }) }),
    ),
});
