import { AxeBuilder } from '@axe-core/playwright';
import { chromiumArgs, chromiumPath } from '../../../../tools/chromium.mjs';
import { PORTS } from '../../support/ports.ts';
import { expect, test } from '../../support/test.ts';

// The samples name each other by the origins of `npm start`. These rules lead to the test servers.
const rules = [
  `MAP localhost:4200 127.0.0.1:${PORTS.angular}`,
  `MAP localhost:4300 127.0.0.1:${PORTS.vue}`,
  `MAP localhost:4400 127.0.0.1:${PORTS.partner}`,
];
test.use({
  launchOptions: {
    executablePath: chromiumPath(),
    args: [...chromiumArgs, `--host-resolver-rules=${rules.join()}`],
  },
});

test('the partner page can read the cart, and nothing else', async ({ page, sample }) => {
  await page.goto(`http://localhost:4400/?sample=${sample}`);
  const pizzeria = page.frameLocator('iframe');
  await pizzeria.getByRole('button', { name: 'Add Diavola' }).click();
  await pizzeria.getByRole('button', { name: 'One more Diavola' }).click();

  await page.getByRole('button', { name: 'Read the cart' }).click();

  await expect(page.getByRole('status', { name: 'Cart' })).toContainText('2 × Diavola, for €22.00');
  await expect(page.getByRole('status', { name: 'Tools in reach' })).toHaveText('get_cart');
  expect((await page.frames()[1]!.webmcp.tools()).map((tool) => tool.name)).toContain(
    'add_to_cart',
  );
  expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
});

test('the same page on any other origin sees nothing', async ({ page, sample }) => {
  await page.goto(`http://127.0.0.1:${PORTS.partner}/?sample=${sample}`);
  await expect(page.frameLocator('iframe').getByRole('status', { name: 'Agent' })).toHaveText(
    'Ready for agents',
  );

  const listed = await page.evaluate(async () => {
    const fromOrigins = [new URL(document.querySelector('iframe')!.src).origin];
    return (await document.modelContext!.getTools({ fromOrigins })).length;
  });

  expect(listed).toBe(0);
  await expect(page.getByRole('button', { name: 'Read the cart' })).toBeDisabled();
});
