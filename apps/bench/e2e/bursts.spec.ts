import { expect } from '@playwright/test';
import { CLIENT, EVERY_EVENT, OURS } from '../pages/labels.ts';
import { test } from './fixtures.ts';

for (const label of OURS) {
  test(`1000 changes in a tick register once, and equal ones never (${label})`, async ({
    page,
  }) => {
    const counts = await page.evaluate(
      async (key) => (await load('changes')).countRegistrations(key, 1000),
      label,
    );
    expect(counts).toEqual({ burst: 1, equal: 0, isCurrent: true });
  });
}

test('the client lists a handful of times during 400 registrations', async ({ page }) => {
  const watch = (label: string) =>
    page.evaluate(async (key) => (await load('listing')).watchRegistrations(key, 400), label);

  const client = await watch(CLIENT);
  expect(client.known).toBe(400);
  expect(client.listings).toBeLessThanOrEqual(10);
  expect(await watch(EVERY_EVENT)).toMatchObject({ known: 400, listings: 400 });
});
