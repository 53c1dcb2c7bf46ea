import { expect } from '@playwright/test';
import { OUR_FORMS } from '../pages/labels.ts';
import { test } from './fixtures.ts';

// A production build lacks the frameworks' debugging aids, which the other specs have.
for (const label of OUR_FORMS) {
  test(`a form finds its controls in a production build (${label})`, async ({ page }) => {
    await page.evaluate(async (key) => void (await load('churn')).mount(key), label);
    const published = (): Promise<string> =>
      page.evaluate(async () =>
        JSON.stringify((await document.modelContext!.getTools())[0]?.inputSchema ?? {}),
      );
    await expect.poll(published).toContain('"description":"field0. Required to submit."');
  });
}
