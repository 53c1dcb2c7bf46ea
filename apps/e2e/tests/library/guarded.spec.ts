import { expect, test } from '@playwright/test';
import { Agent } from '../../support/agent.ts';
import { openBundled } from '../../support/open-bundled.ts';

// Vue is the one that needs a policy.
const POLICY = "default-src 'self' data:; require-trusted-types-for 'script'; trusted-types vue";

test('calls work under a strict CSP with Trusted Types, and report nothing', async ({ page }) => {
  const messages: string[] = [];
  page.on('console', (message) => message.type() === 'error' && messages.push(message.text()));
  await openBundled(page, 'guarded.ts', { headers: { 'content-security-policy': POLICY } });
  const agent = new Agent(page);

  expect(await agent.call('echo', { code: 'a-b' })).toEqual({ n: 1, code: 'a-b' });
  expect(await agent.call('echo', { n: '9' })).toMatchObject({ code: 'invalid_input' });
  expect(await agent.call('fill', { n: '2' })).toMatchObject({ result: { n: 2 } });
  expect([await page.locator('output').textContent(), messages]).toEqual(['', []]);

  // The policy is in force, and a violation would have been seen.
  await page.evaluate(() => setTimeout(() => (document.body.title = new Function('')())));
  await expect(page.locator('output')).not.toBeEmpty();
});

test('nothing runs if the validator cannot be loaded', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const fails = (path: string) => path.startsWith('/pipeline');
  await openBundled(page, 'guarded.ts', { body: '<i id="without-form"></i>', fails });

  expect(await new Agent(page).call('echo', { n: 99 })).toMatchObject({
    isError: true,
    code: 'unavailable',
  });
  expect([await page.title(), errors]).toEqual(['', []]);
});
