import type { Locator, Page } from '@playwright/test';
import { PORTS } from '../../support/ports.ts';
import { expect, test } from '../../support/test.ts';

const HOST = `http://127.0.0.1:${PORTS.host}`;
const GUEST = `http://127.0.0.1:${PORTS.guest}`;
const COMPLETE = { allow: 'tools', exposedTo: [HOST], fromOrigins: [GUEST] };

/** Opens the host around the guest, and returns the guest's status line once it is final. */
async function embed(page: Page, change: Partial<typeof COMPLETE> = {}): Promise<Locator> {
  const { allow, exposedTo, fromOrigins } = { ...COMPLETE, ...change };
  const guest = `${GUEST}/?${new URLSearchParams(exposedTo.map((origin) => ['exposedTo', origin]))}`;
  await page.goto(`${HOST}/?${new URLSearchParams({ allow, guest })}`);
  const status = page.frameLocator('iframe').getByRole('status');
  await expect(status).toHaveText(/^(registered|error)/);
  await page.waitForFunction(() => 'connect' in globalThis);
  await page.evaluate((origins) => connect(origins), fromOrigins);
  return status;
}

async function expectListed(page: Page, names: string[]): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => client.tools.map((tool) => tool.name)))
    .toEqual(names);
}

test('allow, exposedTo and fromOrigins together share a tool, with its input checked', async ({
  page,
}) => {
  await expect(await embed(page)).toHaveText('registered');
  await expectListed(page, ['double', 'host_tool']);

  expect(await page.evaluate(() => client.call('double', { n: 21 }))).toEqual({ doubled: 42 });
  expect(await page.evaluate(() => client.call('double', { n: 'many' }))).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: '/n' }],
  });
});

for (const [what, change] of Object.entries({
  'without exposedTo': { exposedTo: [] },
  'exposed to another origin': { exposedTo: [`http://127.0.0.1:${PORTS.partner}`] },
  'without fromOrigins': { fromOrigins: [] },
})) {
  test(`${what}, the tool is registered but out of sight`, async ({ page }) => {
    await expect(await embed(page, change)).toHaveText('registered');
    await expectListed(page, ['host_tool']);
  });
}

test('without allow="tools", the denied policy is an error that names the tool', async ({
  page,
}) => {
  await expect(await embed(page, { allow: '' })).toHaveText(/^error: .*double.*polic/is);
  await expectListed(page, ['host_tool']);
});

test('an insecure origin in exposedTo is an error that names the tool', async ({ page }) => {
  // Only a string in a list: nothing connects to it.
  const status = await embed(page, { exposedTo: [HOST, 'http://partner.invalid'] });
  await expect(status).toHaveText(/^error: .*double.*(secure|trustworthy)/is);
  await expectListed(page, ['host_tool']);
});

test("a removed frame's tool is no longer callable", async ({ page }) => {
  await embed(page);
  await expectListed(page, ['double', 'host_tool']);

  await page.locator('iframe').evaluate((frame) => frame.remove());

  const outcome = await page.evaluate(() => client.call('double', { n: 1 }).catch(String));
  expect(outcome).toContain('Cannot call the tool "double"');
  await expectListed(page, ['host_tool']);
});
