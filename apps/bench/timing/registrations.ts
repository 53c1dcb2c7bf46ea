import type { Browser } from '@playwright/test';
import { OURS, VUEUSE } from '../pages/labels.ts';
import { table, verdict } from '../support/table.ts';
import { inNewPage } from './in-browser.ts';

/** Counts, rather than times, what reactive changes cost. */
export async function registrationsTable(browser: Browser, url: string): Promise<string> {
  const rows = [];
  for (const label of [VUEUSE, ...OURS]) {
    const { burst, equal, isCurrent } = await inNewPage(browser, url, (page) =>
      page.evaluate(async (key) => (await load('changes')).countRegistrations(key, 1000), label),
    );
    if (!isCurrent) throw Error(`${label} did not publish the last change.`);
    rows.push([
      label,
      `${burst}`,
      `${equal}`,
      OURS.includes(label) ? verdict(burst === 1 && !equal) : '',
    ]);
  }
  return table(
    ['Re-registrations', '1,000 changes in a tick', 'Equal metadata', 'Target: 1 and 0'],
    rows,
  );
}
