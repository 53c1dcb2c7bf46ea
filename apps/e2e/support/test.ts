import { test as base } from '@playwright/test';
import { Agent } from './agent.ts';
import { Person } from './person.ts';
import type { Sample } from './ports.ts';

export { expect } from '@playwright/test';

interface Fixtures {
  agent: Agent;
  person: Person;
}

export const test = base.extend<Fixtures, { sample: Sample }>({
  sample: ['angular', { option: true, scope: 'worker' }],

  // Whatever else a test checks, the page must stay free of errors and warnings.
  page: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await use(page);
    base.expect(complaints, 'the console').toEqual([]);
  },

  agent: ({ page }, use) => use(new Agent(page)),
  person: ({ page }, use) => use(new Person(page)),
});
