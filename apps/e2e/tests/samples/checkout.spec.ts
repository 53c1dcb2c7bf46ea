import { APP_TOOLS, type Agent } from '../../support/agent.ts';
import { invokeOutOfBand } from '../../support/out-of-band.ts';
import { CANCELS, expect, test } from '../../support/test.ts';

const CONTACT = { name: 'Test Customer', phone: '555 0100' };
const ADDRESS = { street: '1 Example Street', postcode: '12345' };

async function offeredFields(agent: Agent): Promise<string[]> {
  const tool = await agent.tool('fill_checkout');
  return Object.keys(tool?.inputSchema.properties ?? {}).sort();
}

test.beforeEach(async ({ agent, page }) => {
  await page.goto('/');
  await agent.call('add_to_cart', { pizza: 'Margherita', quantity: 2 });
  await agent.call('open_page', { page: 'checkout' });
  await expect
    .poll(() => offeredFields(agent))
    .toEqual(['coupon', 'method', 'name', 'note', 'phone']);
});

test('a person and an agent take turns, and the person has the last word', async ({
  agent,
  page,
  person,
}) => {
  await person.field('Note').fill('No doorbell, please');

  expect(
    await agent.call('fill_checkout', { name: CONTACT.name, method: 'delivery' }),
  ).toMatchObject({
    success: true,
    submitted: false,
    issues: [{ path: '/phone' }, { path: '/address/street' }, { path: '/address/postcode' }],
    values: { total: '€23.00' },
  });
  // The address is on offer by the time of the reply.
  expect(await offeredFields(agent)).toContain('address');
  await expect(person.field('Name')).toHaveValue(CONTACT.name);
  await expect(person.field('Note')).toHaveValue('No doorbell, please');

  await person.field('Phone').fill(CONTACT.phone);
  expect(await agent.call('fill_checkout', { address: ADDRESS, coupon: 'WELCOME10' })).toEqual({
    success: true,
    submitted: false,
    values: { method: 'delivery', total: '€21.00' },
  });
  await expect(person.field('Total')).toHaveValue('€21.00');

  await person.field('Street').fill('2 Example Street');
  const result = agent.call('place_order');
  await expect(person.dialog).toContainText(
    '€21.00 for Test Customer, delivered to 2 Example Street',
  );
  await person.press('Yes');

  expect(await result).toMatchObject({
    success: true,
    submitted: true,
    result: { id: 'A106', items: '2 × Margherita', total: 21, note: 'No doorbell, please' },
  });
  await expect(page.getByRole('heading', { name: 'Order A106 is in the oven' })).toBeVisible();
  await agent.expectTools(...APP_TOOLS);
});

test('the agent fills in the form and the person submits it', async ({ agent, person }) => {
  await agent.call('fill_checkout', CONTACT);
  await person.press('Place order');
  await expect(person.cart).toContainText('Nothing here yet');

  await person.signIn();
  await expect(person.order('A106')).toContainText('€20.00');
});

test('the address is on offer only while it is on the page', async ({ agent, page, person }) => {
  expect(await agent.call('fill_checkout', { address: ADDRESS })).toMatchObject({
    issues: [{ path: '/address' }],
  });

  await page.getByRole('radio', { name: 'Delivery' }).check();
  await expect.poll(() => offeredFields(agent)).toContain('address');
  await expect(person.field('Street')).toHaveValue('');

  await page.getByRole('radio', { name: 'Pickup' }).check();
  await expect.poll(() => offeredFields(agent)).not.toContain('address');
});

test('the total cannot be written, nor anything sent with it', async ({ agent, person }) => {
  expect(await agent.call('place_order', { ...CONTACT, total: '€1.00' })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: '/total' }],
  });
  await expect(person.field('Total')).toHaveValue('€20.00');
  await expect(person.field('Name')).toHaveValue('');
});

test('a value that is no choice is refused, with the choices', async ({ agent }) => {
  expect(await agent.call('fill_checkout', { method: 'drone' })).toMatchObject({
    issues: [{ path: '/method', message: expect.stringMatching(/pickup.*delivery/) }],
  });
});

test('an incomplete form is not submitted, and nobody is asked', async ({ agent, person }) => {
  expect(await agent.call('place_order')).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: '/name' }, { path: '/phone' }],
  });
  await expect(person.dialog).toBeHidden();
});

test('the tool waits for the coupon check, and a retry works', async ({ agent, person }) => {
  expect(await agent.call('place_order', { ...CONTACT, coupon: 'EXPIRED' })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: '/coupon', message: expect.stringContaining('expired') }],
  });
  await expect(person.field('Coupon')).toHaveAccessibleDescription(/expired/);

  const result = agent.call('place_order', { coupon: 'FRIDAY25' });
  await expect(person.dialog).toContainText('€15.00');
  await person.press('Yes');
  expect(await result).toMatchObject({ submitted: true, result: { total: 15 } });
});

test('a declined order leaves the form filled in and the cart full', async ({ agent, person }) => {
  const result = agent.call('place_order', CONTACT);
  await person.press('No');

  expect(await result).toMatchObject({ code: 'declined' });
  await expect(person.field('Name')).toHaveValue(CONTACT.name);
  expect(await agent.call('get_cart')).toMatchObject({ count: 2 });
});

test('an order that changed behind the dialog is not placed on the old answer', async ({
  agent,
  person,
}) => {
  const result = agent.call('place_order', CONTACT);
  await expect(person.dialog).toContainText('€20.00');

  await agent.call('add_to_cart', { pizza: 'Hawaii' });
  await person.press('Yes');

  expect(await result).toMatchObject({
    code: 'declined',
    error: expect.stringContaining('changed'),
  });
  expect(await agent.call('get_cart')).toMatchObject({ count: 3 });
});

test(
  'a call cancelled during confirmation orders nothing',
  CANCELS,
  async ({ agent, page, person }) => {
    const call = await invokeOutOfBand(page, 'place_order', CONTACT);
    await expect(person.dialog).toBeVisible();

    await call.cancel();

    await expect(person.dialog).toBeHidden();
    expect(await agent.call('get_cart')).toMatchObject({ count: 2 });
  },
);
