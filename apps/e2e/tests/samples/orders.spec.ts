import { APP_TOOLS, MENU_TOOLS, ORDER_TOOLS } from '../../support/agent.ts';
import { invokeOutOfBand } from '../../support/out-of-band.ts';
import { CANCELS, expect, test } from '../../support/test.ts';

test.beforeEach(({ page }) => page.goto('/'));

test('the order tools exist only behind sign-in', async ({ agent, page, person }) => {
  expect(await agent.call('open_page', { page: 'orders' })).toMatchObject({
    code: 'sign_in_required',
  });
  await expect(page).toHaveURL('/sign-in');
  await agent.expectTools(...APP_TOOLS);

  await person.press('Use the demo account');
  await agent.expectTools(...APP_TOOLS, ...ORDER_TOOLS);

  await person.press('Sign out');
  await agent.expectTools(...APP_TOOLS, ...MENU_TOOLS);

  await page.goBack();
  await expect(page).toHaveURL('/sign-in');
  await agent.expectTools(...APP_TOOLS);
});

test('orders are looked up by timeframe', async ({ agent, person }) => {
  await person.signIn();

  expect(await agent.call('find_orders', { timeframe: 'last_24_hours' })).toMatchObject({
    orders: [{ id: 'A105', placedAt: expect.stringMatching(/^\d{4}-.*Z$/) }, { id: 'A104' }],
  });
  await expect(person.orderNames).toHaveText(['Order A105', 'Order A104']);
  await expect(person.field('Last 24 hours')).toBeChecked();

  await person.field('All time').check();
  await expect(person.orderNames).toHaveCount(5);
  expect(await agent.tool('find_orders')).toMatchObject({
    annotations: { untrustedContent: true },
  });
});

test.describe('cancelling an order', () => {
  test.beforeEach(({ person }) => person.signIn());

  test('waits for the person to agree', async ({ agent, person }) => {
    const result = agent.call('cancel_order', { orderId: 'A105' });
    await expect(person.dialog).toHaveAccessibleName('Your agent needs your approval');
    await expect(person.dialog).toHaveAccessibleDescription(/Cancel order A105\?/);
    await expect(person.order('A105')).toContainText('preparing');

    await person.press('Yes');

    expect(await result).toEqual({ orderId: 'A105', status: 'cancelled' });
    await expect(person.order('A105')).toContainText('cancelled');
    await agent.expectTools(...APP_TOOLS, 'find_orders', 'track_delivery');
  });

  for (const key of ['Enter', 'Escape']) {
    test(`is declined by ${key}, and the focus goes back`, async ({ agent, page, person }) => {
      await person.field('All time').focus();
      const result = agent.call('cancel_order', { orderId: 'A105' });
      await expect(person.dialog.getByRole('button', { name: 'No' })).toBeFocused();

      await page.keyboard.press(key);

      expect(await result).toMatchObject({ isError: true, code: 'declined' });
      await expect(person.order('A105')).toContainText('preparing');
      await expect(person.field('All time')).toBeFocused();
    });
  }

  test('closes the dialog when the agent gives up', CANCELS, async ({ page, person }) => {
    const call = await invokeOutOfBand(page, 'cancel_order', { orderId: 'A105' });
    await expect(person.dialog).toBeVisible();

    await call.cancel();

    expect(await call.response()).toMatchObject({ status: 'Canceled' });
    await expect(person.dialog).toBeHidden();
    await expect(person.order('A105')).toContainText('preparing');
  });

  test('closes the dialog when its page is left', async ({ agent, person }) => {
    const result = agent.call('cancel_order', { orderId: 'A105' });
    await expect(person.dialog).toBeVisible();

    await agent.call('open_page', { page: 'menu' });

    expect(await result).toMatchObject({ code: 'unavailable' });
    await expect(person.dialog).toBeHidden();
  });

  test('asks about two calls in turn', async ({ agent, person }) => {
    const first = agent.call('cancel_order', { orderId: 'A105' });
    await expect(person.dialog).toBeVisible();
    const second = agent.call('cancel_order', { orderId: 'A105' });
    await expect(person.agentStatus).toHaveText(/cancel_order, cancel_order/);

    await person.press('No');
    expect(await first).toMatchObject({ code: 'declined' });
    await person.press('Yes');
    expect(await second).toMatchObject({ status: 'cancelled' });
  });

  test('never asks about an order that has left the kitchen', async ({ agent, person }) => {
    expect(await agent.call('cancel_order', { orderId: 'A103' })).toMatchObject({
      issues: [{ path: '/orderId', message: expect.stringContaining('A105') }],
    });
    await expect(person.dialog).toBeHidden();
  });
});
