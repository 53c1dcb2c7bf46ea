import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { test } from './fixtures.ts';

const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 640 } };

async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('works by keyboard alone', async ({ page, panel, tool }) => {
  const { keyboard } = page;
  const toggle = panel.getByRole('button', { name: 'WebMCP inspector' });
  await page.goto('/?closed');
  await tabTo(page, toggle);
  await keyboard.press('Enter');

  await tabTo(page, tool('greet 1 flag registered').getByRole('button'));
  await keyboard.press('Space');
  await tabTo(page, panel.getByRole('textbox', { name: 'Input for greet' }));
  await keyboard.press('ControlOrMeta+A');
  await keyboard.type('{"name":"you?"}');
  // The page's own shortcut on "?" has not fired.
  await expect(page.locator('output')).toBeEmpty();
  await keyboard.press('Control+Enter');
  await expect(page.locator('output')).toHaveText('Hello, you?');

  await tabTo(page, tool(/^track/).getByRole('button'));
  await keyboard.press('Enter');
  await tabTo(page, tool(/^track/).getByRole('button', { name: 'Run' }));
  await keyboard.press('Enter');
  await expect(page.locator('output')).toHaveText('waiting');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(tool(/^track/).getByRole('status')).toHaveText('cancelled');

  await keyboard.press('Escape');
  await expect(toggle).toBeFocused();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
});

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    for (const colorScheme of ['light', 'dark'] as const) {
      test(`axe finds nothing in ${colorScheme}`, async ({ page, panel, tool }, { outputDir }) => {
        async function audit(name: string): Promise<void> {
          const { violations } = await new AxeBuilder({ page })
            .include('webmcp-inspector')
            .analyze();
          await page.screenshot({ path: `${outputDir}/${name}.png`, caret: 'initial' });
          expect(violations).toEqual([]);
        }
        const press = (name: string): Promise<void> =>
          panel.getByRole('button', { name, exact: true }).click();
        await page.emulateMedia({ colorScheme });

        await press('Tall');
        await tool('greet 1 flag registered').getByRole('button').click();
        await press('Run');
        await expect(panel.locator('.runner pre')).toBeVisible();
        await audit('tools');

        await press('Tall');
        await press('Start tracking');
        await press('Make a bad call');
        await expect(panel.getByText('must have at least 1 character')).toBeVisible();
        await audit('calls');

        await press('WebMCP inspector');
        await audit('closed');
      });
    }

    test('leaves most of the screen, and all of the page, within reach', async ({
      page,
      panel,
    }) => {
      const last = page.getByRole('button', { name: 'Last on the page' });
      await last.focus();

      const { y: top, width } = (await panel.boundingBox())!;
      const button = (await last.boundingBox())!;
      expect(top).toBeGreaterThan(viewport.height / 2);
      expect(button.y + button.height).toBeLessThanOrEqual(top);
      expect(await panel.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(width);
    });
  });
}
