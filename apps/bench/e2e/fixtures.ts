import { test as base, expect } from '@playwright/test';
import { servePages } from '../support/serve.ts';

/** `url` is where the built page is served. */
export const served = base.extend<object, { url: string }>({
  url: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await servePages();
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
});

/** Opens the page, and fails the test if it throws or logs any but the `expectedError`. */
export const test = served.extend<{ expectedError: RegExp | undefined }>({
  expectedError: [undefined, { option: true }],
  async page({ page, url, expectedError }, use) {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(url);
    await use(page);
    expect([...new Set(errors)].filter((error) => !expectedError?.test(error))).toEqual([]);
  },
});
