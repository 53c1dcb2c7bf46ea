// Usage: main.ts [--write] [start of a scenario's name]...
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';
import { checkBudgets } from '../size/budgets.ts';
import { servePages } from '../support/serve.ts';
import { writeFigures } from '../support/write-figures.ts';
import { sectionTable, type Results } from './format.ts';
import { timeInBrowser } from './in-browser.ts';
import { machineTable } from './machine.ts';
import { registrationsTable } from './registrations.ts';
import { SECTIONS } from './sections.ts';
import { targetsTable } from './targets.ts';
import { typeCheckerTable } from './type-checker.ts';

const { values, positionals: filters } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const isWanted = (name: string): boolean =>
  !filters.length || filters.some((filter) => name.startsWith(filter));

const otherTables = {
  registrations: () => registrationsTable(browser, server.url),
  types: typeCheckerTable,
  size: async () => (await checkBudgets()).table,
};
const names = [
  ...SECTIONS.flatMap(({ columns }) => columns.map(({ name }) => name)),
  ...Object.keys(otherTables),
];
const unknown = filters.find((filter) => !names.some((name) => name.startsWith(filter)));
if (unknown) throw Error(`No scenario starts with "${unknown}". There are: ${names.join(', ')}.`);
if (values.write && filters.length)
  throw Error('--write takes no filter: the docs show one whole run.');

const server = await servePages();
const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumArgs });
const figures: Record<string, string> = {};
const show = (marker: string, text: string): void => console.log(`\n${(figures[marker] = text)}\n`);

try {
  show('machine', machineTable(browser.version()));
  const results: Results = {};
  for (const section of SECTIONS) {
    const columns = section.columns.filter(({ name }) => isWanted(name));
    for (const column of columns) {
      const start = performance.now();
      results[column.name] = await timeInBrowser(browser, server.url, column);
      console.log(`${column.name} took ${Math.round((performance.now() - start) / 1000)} s`);
    }
    if (columns.length) show(section.marker, sectionTable(section, results));
  }
  for (const [name, measure] of Object.entries(otherTables))
    if (isWanted(name)) show(name, await measure());
  show('targets', targetsTable(results));
} finally {
  await browser.close();
  server.close();
}
if (values.write) await writeFigures(figures);
