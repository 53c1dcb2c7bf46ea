import { test as base } from '@playwright/test';
import { Agent } from './agent.ts';
import { Person } from './person.ts';
import type { Sample } from './ports.ts';

export { expect } from '@playwright/test';

/** Marks a test that cancels a call. The tool then rejects, which Chromium logs as an error. */
export const CANCELS = { tag: '@cancels' };
const CANCELLED = 'WebMCP tool execution failed: Uncaught';

interface Fixtures {
  agent: Agent;
  person: Person;
}

export const test = base.extend<Fixtures, { sample: Sample }>({
  sample: ['angular', { option: true, scope: 'worker' }],

  // Whatever else a test checks, the page must stay free of errors and warnings.
  page: async ({ page }, use, { tags }) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await use(page);
    const unexpected = complaints.filter(
      (text) => !(tags.includes(CANCELS.tag) && text.trim() === CANCELLED),
    );
    base.expect(unexpected, 'the console').toEqual([]);
  },

  agent: ({ page }, use) => use(new Agent(page)),
  person: ({ page }, use) => use(new Person(page)),
});
