import { invokeOutOfBand } from '../../support/out-of-band.ts';
import { CANCELS, expect, test } from '../../support/test.ts';

const STEP_MS = 1200;

// With the page's clock installed, a test can skip ahead to the end of the courier's ride.
test.beforeEach(async ({ agent, page, person }) => {
  await page.clock.install();
  await page.goto('/');
  await person.signIn();
  await expect
    .poll(() => agent.tool('track_delivery'))
    .toMatchObject({ description: expect.stringContaining('order A104') });
});

test('the page shows an agent at work until the pizza arrives', async ({ agent, page, person }) => {
  const result = agent.call('track_delivery');
  await expect(person.agentStatus).toHaveText('Agent at work: track_delivery');
  await expect(page.locator('.agent-at-work')).toHaveCount(1);
  expect(await agent.call('track_delivery')).toMatchObject({ code: 'busy' });

  await page.clock.runFor(4 * STEP_MS);

  expect(await result).toEqual({ orderId: 'A104', status: 'delivered' });
  await expect(person.order('A104')).toContainText('At your door');
  await expect(page.locator('.agent-at-work')).toHaveCount(0);
});

test('a cancellation out of band stops the work', CANCELS, async ({ page, person }) => {
  const call = await invokeOutOfBand(page, 'track_delivery');
  await expect(person.order('A104')).toContainText('Stop tracking');

  await call.cancel();

  expect(await call.response()).toMatchObject({ status: 'Canceled' });
  await expect(person.agentStatus).toHaveText('Agent used track_delivery');
  await page.clock.runFor(4 * STEP_MS);
  await expect(person.order('A104')).toContainText('Track delivery');
  await expect(person.order('A104')).toContainText('on the way');
});

test('the person can stop it, and the agent is told', async ({ agent, person }) => {
  const result = agent.call('track_delivery');
  await person.press('Stop tracking');
  expect(await result).toMatchObject({ isError: true, code: 'stopped' });
});

test('leaving the page ends it', async ({ agent, page, person }) => {
  const result = agent.call('track_delivery');
  await expect(person.order('A104')).toContainText('Stop tracking');

  await person.goTo('Menu');

  expect(await result).toMatchObject({ code: 'unavailable' });
  await page.clock.runFor(4 * STEP_MS);
  await person.goTo('Orders');
  await expect(person.order('A104')).toContainText('on the way');
});
