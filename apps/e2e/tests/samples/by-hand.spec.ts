import { expect, test } from '../../support/test.ts';
import { withoutWebMCP } from '../../support/without-webmcp.ts';

test.use(withoutWebMCP);
test.beforeEach(({ page }) => page.goto('/'));

test('a person orders, tracks and cancels with no agent at all', async ({ page, person }) => {
  await person.field('Diet').selectOption('vegan');
  await person.field('Search the menu').fill('basil');
  await expect(person.menuNames).toHaveText(['Marinara']);
  await person.press('Add Marinara');
  await person.builder.getByRole('radio', { name: 'small' }).check();
  await person.builder.getByRole('checkbox', { name: 'olives' }).check();
  await person.press('Add to cart');
  await expect(person.cart).toContainText('€17.50');

  await person.goTo('Checkout');
  await person.press('Place order');
  await expect(person.field('Name')).toBeFocused();
  await expect(person.field('Name')).toHaveAccessibleDescription('Enter a name for the order.');
  await person.field('Name').fill('Test Customer');
  await person.field('Phone').fill('555 0100');
  await person.field('Coupon').fill('welcome10');
  await expect(person.field('Total')).toHaveValue('€15.75');
  await person.press('Place order');
  await expect(page.getByRole('main')).toContainText('Order A106 is in the oven');

  await person.signIn();
  await person.press('Track delivery');
  await expect(person.order('A104').getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await person.press('Stop tracking');
  await person.press('Cancel order A106');
  await person.press('Yes');
  await expect(person.order('A106')).toContainText('cancelled');
  await expect(person.agentStatus).toHaveText('Ready for agents');
});

test('the polyfill stands in for the browser, and input is still checked', async ({
  page,
  person,
}) => {
  await expect(person.agentStatus).toHaveText('Ready for agents');

  const addToCart = (input: object): Promise<unknown> =>
    page.evaluate(async (text) => {
      const context = document.modelContext!;
      const tool = (await context.getTools()).find(({ name }) => name === 'add_to_cart')!;
      // The polyfill takes its input as JSON text.
      return JSON.parse(await context.executeTool(tool, text as never));
    }, JSON.stringify(input));

  expect(await addToCart({ pizza: 'Sushi' })).toMatchObject({ code: 'invalid_input' });
  expect(await addToCart({ pizza: 'Diavola' })).toMatchObject({ count: 1 });
  await expect(person.cart).toContainText('Diavola');
});
