import { APP_TOOLS, MENU_TOOLS } from '../../support/agent.ts';
import { expect, test } from '../../support/test.ts';

test.beforeEach(({ page }) => page.goto('/'));

test('a person and an agent share one cart', async ({ agent, person }) => {
  await person.press('Add Margherita');
  await agent.call('add_to_cart', { pizza: 'Diavola', size: 'large' });
  await person.press('One more Diavola');

  expect(await agent.call('get_cart')).toMatchObject({
    lines: [
      { name: 'Margherita', size: 'medium', quantity: 1 },
      { name: 'Diavola', size: 'large', quantity: 2 },
    ],
    subtotal: 37,
  });
  await expect(person.cart).toContainText('€37.00');
});

test('input is repaired and completed with defaults', async ({ agent }) => {
  expect(
    await agent.call('add_to_cart', { pizza: 'hawaii', quantity: '2', size: null }),
  ).toMatchObject({
    lines: [{ name: 'Hawaii', size: 'medium', quantity: 2 }],
  });
});

test('bad input changes nothing, and every problem is reported at once', async ({ agent }) => {
  expect(await agent.call('add_to_cart', { pizza: 'Sushi', quantity: 99 })).toMatchObject({
    isError: true,
    code: 'invalid_input',
    issues: [
      { path: '/pizza', message: expect.stringContaining('"Margherita"') },
      { path: '/quantity', message: expect.stringContaining('10') },
    ],
  });
  expect(await agent.call('get_cart')).toEqual({ lines: [], count: 0, subtotal: 0 });
});

test('a tool that switches itself off still delivers its result', async ({ agent, person }) => {
  await person.press('Add Marinara');
  await agent.expectTools(...APP_TOOLS, ...MENU_TOOLS, 'set_cart_quantity');

  expect(await agent.call('set_cart_quantity', { line: 'nope', quantity: 0 })).toMatchObject({
    code: 'not_found',
    details: { lines: ['medium-marinara'] },
  });
  expect(
    await agent.call('set_cart_quantity', { line: 'medium-marinara', quantity: 0 }),
  ).toMatchObject({ count: 0 });
  await agent.expectTools(...APP_TOOLS, ...MENU_TOOLS);
});
