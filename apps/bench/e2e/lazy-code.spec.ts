import { chromium, expect, type Browser, type Page } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';
import { OUR_FORMS, OURS } from '../pages/labels.ts';
import { served as test } from './fixtures.ts';

/** One of the messages in the chunk that checks input. */
const VALIDATOR = 'problems with the input';

/** Mounts the subject, waits for the page to be idle, and notes every script fetched on the way. */
async function mountAndWatch(page: Page, url: string, label: string) {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(url);
  await page.evaluate(async (key) => {
    const { mount, rest } = await load('churn');
    mount(key);
    await rest();
  }, label);

  return async function hasFetchedValidator(): Promise<boolean> {
    const texts = await Promise.all(scripts.map(async (script) => (await fetch(script)).text()));
    return texts.some((text) => text.includes(VALIDATOR));
  };
}

let withoutWebMCP: Browser;

test.beforeAll(async () => {
  const args = chromiumArgs.filter((arg) => !arg.includes('WebMCP'));
  withoutWebMCP = await chromium.launch({ executablePath: chromiumPath(), args });
});
test.afterAll(() => withoutWebMCP.close());

for (const label of [...OURS, ...OUR_FORMS]) {
  test(`the validator is fetched only where WebMCP exists (${label})`, async ({ page, url }) => {
    // First, so that it has had more time to fetch than the page that does.
    const visitor = await withoutWebMCP.newPage();
    const hasVisitorFetched = await mountAndWatch(visitor, url, label);
    expect(await visitor.evaluate(() => 'modelContext' in document)).toBe(false);

    await expect.poll(await mountAndWatch(page, url, label)).toBe(true);
    expect(await hasVisitorFetched()).toBe(false);
    await visitor.close();
  });
}
