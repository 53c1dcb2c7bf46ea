import type { Page } from '@playwright/test';
import { APP_TOOLS, MENU_TOOLS } from '../../support/agent.ts';
import { test } from '../../support/dev-server.ts';
import { runExamples } from '../../support/inspector.ts';
import { expect } from '../../support/test.ts';

const TOOLS = [...APP_TOOLS, ...MENU_TOOLS, 'dump_state'];
const FILES = {
  angular: {
    template: 'src/app/menu/menu-list.html',
    component: 'src/app/menu/menu-list.ts',
    store: 'src/app/cart/cart.ts',
  },
  vue: {
    template: 'src/menu/MenuList.vue',
    component: 'src/menu/MenuList.vue',
    store: 'src/cart/cart.ts',
  },
};

test.describe.configure({ timeout: 120_000 });
const REBUILD = { timeout: 60_000 };

/** The inspector is where a second, waiting owner of a name would show. */
async function expectOneOwner(page: Page, tool: string): Promise<void> {
  await expect(page.locator('webmcp-inspector').getByText(tool, { exact: true })).toHaveCount(1);
}

test.beforeEach(async ({ agent, page }) => {
  await page.goto('/');
  await agent.expectTools(...TOOLS);
});

test('a debugging tool is on offer', async ({ agent }) => {
  await agent.call('add_to_cart', { pizza: 'Hawaii' });
  expect(await agent.call('dump_state')).toMatchObject({
    account: { signedIn: false },
    cart: { count: 1 },
  });
});

test("the inspector's examples change the page", async ({ page, person }) => {
  await runExamples(page, person);
});

test('an edited template is swapped in, and its tool drives the new view', async ({
  agent,
  devServer,
  page,
  sample,
}) => {
  await agent.call('add_to_cart', { pizza: 'Hawaii' });

  await devServer.edit(FILES[sample].template, 'Pizzas found', 'Edited count');

  await expect(page.getByText('Edited count: 8')).toBeVisible(REBUILD);
  await agent.expectTools(...TOOLS, 'set_cart_quantity');
  await expectOneOwner(page, 'search_menu');
  await agent.call('search_menu', { diet: 'vegan' });
  await expect(page.getByText('Edited count: 2')).toBeVisible();
  // A reload of the whole page would have emptied the cart.
  expect(await agent.call('get_cart')).toMatchObject({ count: 1 });
});

test("a component's edited tool replaces the old one", async ({
  agent,
  devServer,
  page,
  sample,
}) => {
  await devServer.edit(
    FILES[sample].component,
    'return { pizzas:',
    'return { edited: true, pizzas:',
  );

  await expect(async () => {
    expect(await agent.call('search_menu')).toMatchObject({ edited: true });
  }).toPass(REBUILD);
  await agent.expectTools(...TOOLS);
  await expectOneOwner(page, 'search_menu');
});

test("a store's or service's edited tool replaces the old one", async ({
  agent,
  devServer,
  page,
  person,
  sample,
}) => {
  await devServer.edit(
    FILES[sample].store,
    '...addToCartTool,',
    "...addToCartTool, description: 'Edited.',",
  );

  await expect(async () => {
    expect(await agent.tool('add_to_cart')).toMatchObject({ description: 'Edited.' });
  }).toPass(REBUILD);
  await agent.expectTools(...TOOLS);
  await expectOneOwner(page, 'add_to_cart');
  await agent.call('add_to_cart', { pizza: 'Hawaii' });
  await expect(person.cart).toContainText('Hawaii');
});
