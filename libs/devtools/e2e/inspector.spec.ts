import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test('is styled under a policy that forbids style elements', async ({ page, panel }) => {
  await expect(panel).toHaveCSS('position', 'fixed');
  await expect(panel).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(panel).toHaveCSS('background-color', 'rgb(22, 24, 29)');
});

test('markup in names, descriptions, schemas, input and results stays text', async ({
  panel,
  tool,
}) => {
  await tool(/^<img/).getByRole('button').click();
  await tool(/^markup/)
    .getByRole('button')
    .click();
  await tool(/^markup/)
    .getByText('Input schema')
    .click();
  await tool(/^markup/)
    .getByRole('button', { name: 'Run' })
    .click();
  await panel.getByRole('button', { name: /^markup\(\).*<b>code<\/b>/ }).click();

  await expect(tool(/^markup/).getByRole('heading')).toContainText('<b>bold</b>');
  await expect(panel.locator('.calls pre')).toHaveText([/<b>bold<\/b>/, /<b>bold<\/b>/]);
  await expect(panel.locator('img, b')).toHaveCount(0);
});

test("logs and cancels an agent's call", async ({ page, panel, tool }) => {
  await expect(tool('track registered')).toBeVisible();
  const outcome = page.webmcp.callTool('track', {}).catch(() => 'rejected');
  await expect(page.locator('output')).toHaveText('waiting');

  await panel.getByRole('button', { name: 'Cancel track' }).click();

  expect(await outcome).toBe('rejected');
  await expect(page.locator('output')).toHaveText('aborted');
  await expect(panel.locator('.calls .row')).toHaveText([/track\(\).*agent.*cancelled/]);
  await expect(panel.locator('.calls .row')).toBeFocused();
});

test('runs and cancels a tool that was registered directly', async ({ page, panel, tool }) => {
  await tool(/^direct/)
    .getByRole('button')
    .click();
  await tool(/^direct/)
    .getByRole('button', { name: 'Run' })
    .click();
  await expect(page.locator('output')).toHaveText('waiting');

  await tool(/^direct/)
    .getByRole('button', { name: 'Cancel' })
    .click();

  await expect(page.locator('output')).toHaveText('aborted');
  await expect(panel.locator('.calls .row')).toHaveText([/direct\(\).*inspector.*cancelled/]);
});

test("runs a frame's tool beside its namesake, and drops it with the frame", async ({
  page,
  tool,
}) => {
  const framed = tool(/another frame/);
  await framed.getByRole('button').click();
  await framed.getByRole('button', { name: 'Run' }).click();
  await expect(framed.locator('pre')).toHaveText('"from the frame"');

  await page.locator('iframe').evaluate((frame) => frame.remove());

  await expect(framed).toHaveCount(0);
});

test('an example changes the page in a browser without WebMCP', async ({ page, panel }) => {
  await page.addInitScript('delete Document.prototype.modelContext');
  await page.reload();
  await expect(panel).toContainText('This browser has no WebMCP');

  await panel.getByRole('button', { name: 'Say hello' }).click();

  await expect(page.locator('output')).toHaveText('Hello, there');
});
