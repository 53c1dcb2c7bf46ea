import { APP_TOOLS, MENU_TOOLS } from '../../support/agent.ts';
import { invokeOutOfBand } from '../../support/out-of-band.ts';
import { expect, test } from '../../support/test.ts';

test.beforeEach(({ page }) => page.goto('/'));

test('the menu page offers its tools, with their schemas and hints', async ({ agent, person }) => {
  await agent.expectTools(...APP_TOOLS, ...MENU_TOOLS);
  expect(await agent.tool('search_menu')).toMatchObject({
    annotations: { readOnly: true },
    inputSchema: { properties: { diet: { enum: ['any', 'vegetarian', 'vegan'] } } },
  });
  await expect(person.agentStatus).toHaveText('Ready for agents');
});

test('the page shows a search by the time the agent has its result', async ({ agent, person }) => {
  expect(await agent.call('search_menu', { query: 'olives', diet: 'vegetarian' })).toMatchObject({
    pizzas: [{ name: 'Ortolana', price: 10.5 }, { name: 'Genovese' }],
  });

  // No waiting here, on purpose.
  expect(await person.menuNames.allTextContents()).toEqual(['Ortolana', 'Genovese']);
  await expect(person.field('Search the menu')).toHaveValue('olives');
  await expect(person.field('Diet')).toHaveValue('vegetarian');
  await expect(person.agentStatus).toHaveText('Agent used search_menu');
});

test('a call out of band, over CDP, has its input checked too', async ({ page, person }) => {
  const good = await invokeOutOfBand(page, 'search_menu', { diet: 'vegan' });
  expect(await good.response()).toMatchObject({
    status: 'Completed',
    output: { pizzas: [{ name: 'Ortolana' }, { name: 'Marinara' }] },
  });
  await expect(person.menuNames).toHaveText(['Ortolana', 'Marinara']);

  const bad = await invokeOutOfBand(page, 'search_menu', { diet: 'paleo' });
  expect(await bad.response()).toMatchObject({ output: { code: 'invalid_input' } });
});

test("an agent's text stays text", async ({ agent, page, person }) => {
  const query = '<img src=x onerror=alert(1)>';
  expect(await agent.call('search_menu', { query })).toEqual({ pizzas: [] });
  await expect(person.field('Search the menu')).toHaveValue(query);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the picture gains a layer for each topping, whoever adds it', async ({ agent, person }) => {
  const layers = (): Promise<(string | null)[]> =>
    person.builder.locator('g').evaluateAll((all) => all.map((g) => g.getAttribute('data-layer')));

  await agent.call('build_pizza', { sauce: 'pesto', add: ['olives'] });
  expect(await layers()).toEqual(['dough', 'pesto', 'mozzarella', 'olives']);

  await person.builder.getByLabel('ham', { exact: true }).check();
  expect(
    await agent.call('build_pizza', { size: 'large', add: ['basil'], remove: ['olives'] }),
  ).toMatchObject({
    toppings: ['ham', 'basil'],
    price: 13.5,
  });
  expect(await layers()).toEqual(['dough', 'pesto', 'mozzarella', 'ham', 'basil']);
  await expect(person.builder.getByRole('radio', { name: 'large' })).toBeChecked();

  expect(await agent.call('add_built_pizza', { quantity: 2 })).toMatchObject({ subtotal: 27 });
  await expect(person.cart).toContainText('pesto sauce, mozzarella, ham, basil');
});

test("the application's own refusal reaches the agent", async ({ agent, person }) => {
  await agent.call('build_pizza', { add: ['ham', 'basil', 'chili'] });

  expect(await agent.call('build_pizza', { add: ['olives', 'onions', 'salami'] })).toMatchObject({
    isError: true,
    code: 'too_many_toppings',
    error: expect.stringContaining('at most 5'),
  });
  await expect(person.builder.getByRole('checkbox', { checked: true })).toHaveCount(3);
});

test('tools leave with their page, and return to the pizza as it was', async ({ agent }) => {
  await agent.call('build_pizza', { add: ['chili'] });

  expect(await agent.call('open_page', { page: 'checkout' })).toEqual({ page: 'checkout' });
  await agent.expectTools(...APP_TOOLS);

  await agent.call('open_page', { page: 'menu' });
  await agent.expectTools(...APP_TOOLS, ...MENU_TOOLS);
  expect(await agent.call('build_pizza')).toMatchObject({ toppings: ['chili'] });
});
