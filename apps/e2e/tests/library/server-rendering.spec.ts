import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from '../../support/bundle.ts';
import { openBundled } from '../../support/open-bundled.ts';
import { expect, test } from '../../support/test.ts';

// Development builds, which are the ones that report a mismatch.
const define = {
  'process.env.NODE_ENV': '"development"',
  __VUE_OPTIONS_API__: 'true',
  __VUE_PROD_DEVTOOLS__: 'false',
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
};

async function loadServer(framework: string): Promise<{ render(): Promise<string> }> {
  const scripts = await bundle(`rendered/${framework}-server.ts`, { packages: 'external' });
  // Inside the workspace, where Node finds the frameworks and the package.
  const folder = join(import.meta.dirname, '../../../../tmp/e2e');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${framework}.mjs`), scripts.get('/page.js')!);
  // What Angular's own server build defines.
  Object.assign(globalThis, { ngServerMode: true });
  return import(join(folder, `${framework}.mjs`));
}

for (const framework of ['angular', 'vue']) {
  test(`a ${framework} page that shows tool state renders in Node, and hydrates`, async ({
    agent,
    page,
  }) => {
    const { render } = await loadServer(framework);
    const [body, second] = [await render(), await render()];
    expect(body).toContain('unsupported unsupported 0 0');
    expect(second).toBe(body);

    const remember = '<script>window.rendered = document.querySelector("p")</script>';
    await openBundled(page, `rendered/${framework}-client.ts`, {
      body: body + remember,
      build: { define },
    });
    await expect(page.locator('p')).toHaveText('registered registered 3 0');
    await expect(page.locator('b, i')).toHaveText(['Ready']);
    expect(await page.evaluate('rendered.isConnected'), 'the server’s nodes are kept').toBe(true);

    expect(await agent.call('count')).toBe(1);
    expect(await page.locator('p').textContent()).toContain('3 1');
  });
}
