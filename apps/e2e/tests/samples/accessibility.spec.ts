import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from '../../support/test.ts';

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => ({ id, at: nodes.map((node) => node.html) }))).toEqual(
    [],
  );
  const overflow = await page
    .locator('html')
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, 'sideways scrolling').toBe(0);
}

for (const [device, options] of Object.entries({
  'a phone, in the dark': { viewport: { width: 320, height: 640 }, colorScheme: 'dark' },
  'a desktop, in the light': { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
} as const)) {
  test.describe(device, () => {
    test.use(options);

    test('every page passes axe and fits the screen', async ({ agent, page, person }) => {
      test.slow();
      await page.goto('/');
      await agent.call('build_pizza', { add: ['salami', 'olives', 'basil', 'chili', 'ham'] });
      await agent.call('add_built_pizza');
      await expectAccessible(page);

      await agent.call('open_page', { page: 'checkout' });
      await agent.call('fill_checkout', { method: 'delivery' });
      await person.press('Place order');
      await expect(person.field('Postcode')).toHaveAttribute('aria-invalid', 'true');
      await expectAccessible(page);

      await agent.call('open_page', { page: 'orders' });
      await expectAccessible(page);

      await person.signIn();
      await expectAccessible(page);

      await person.press('Cancel order A105');
      await expect(person.dialog).toBeVisible();
      await expectAccessible(page);
    });
  });
}
