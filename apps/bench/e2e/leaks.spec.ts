import { expect, type Page } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';
import { ANGULAR, OUR_FORMS, OURS, VUE, VUE_FORM } from '../pages/labels.ts';
import { test } from './fixtures.ts';
import { growthDuring, type Memory } from './memory.ts';

// Compiled code counts as heap, and comes at moments that no warm-up can settle.
const INTERPRET_ONLY = '--js-flags=--no-turbofan --no-maglev --no-sparkplug';
test.use({
  launchOptions: { executablePath: chromiumPath(), args: [...chromiumArgs, INTERPRET_ONLY] },
});

/** The engine's bytecode and feedback grow for a while, however clean the page is. */
const WARM_UP = 2000;

/** Room for what is left of that: 20 bytes for each of 10,000 cycles, less than one closure. */
const SLACK_BYTES = 200_000;

const cycle = (page: Page, label: string, count: number, leak = false): Promise<void> =>
  page.evaluate(async (args) => (await load('churn')).cycle(...args), [
    label,
    count,
    leak,
  ] as const);

const toolsLeft = (page: Page): Promise<string[]> =>
  page.evaluate(async () => (await load('churn')).rest());

function expectNoGrowth({ bytes, ...counts }: Memory): void {
  expect(counts).toEqual({ listeners: 0, nodes: 0 });
  expect(bytes).toBeLessThan(SLACK_BYTES);
}

for (const label of [ANGULAR, VUE, ...OUR_FORMS]) {
  const count = OUR_FORMS.includes(label) ? 2000 : 10_000;
  test(`${count} mounts and unmounts leave nothing behind (${label})`, async ({ page }) => {
    await cycle(page, label, WARM_UP);
    expectNoGrowth(await growthDuring(page, () => cycle(page, label, count)));
    expect(await toolsLeft(page)).toEqual([]);
  });
}

for (const label of OURS) {
  test(`10000 calls leave nothing behind (${label})`, async ({ page }) => {
    const call = (count: number): Promise<number> =>
      page.evaluate(async (n) => (await load('churn')).callRepeatedly(n), count);
    const unmount = await page.evaluateHandle(
      async (key) => (await load('churn')).mount(key),
      label,
    );
    await call(WARM_UP);

    expectNoGrowth(await growthDuring(page, async () => expect(await call(10_000)).toBe(10_000)));
    await unmount.evaluate((run) => run());
    expect(await toolsLeft(page)).toEqual([]);
  });
}

test('the measurement notices a listener that keeps a component', async ({ page }) => {
  await cycle(page, VUE_FORM.ours, 200);
  const growth = await growthDuring(page, () => cycle(page, VUE_FORM.ours, 200, true));
  expect(growth.bytes).toBeGreaterThan(SLACK_BYTES);
  expect(growth.nodes).toBeGreaterThanOrEqual(200);
  expect(growth.listeners).toBeGreaterThanOrEqual(200);
});
