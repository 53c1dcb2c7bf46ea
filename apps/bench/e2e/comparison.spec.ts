// The tables in docs/comparison.md are the expectations: each cell is run, and must read the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../support/paths.ts';
import { served as test } from './fixtures.ts';

const tables = readFileSync(join(ROOT, 'docs/comparison.md'), 'utf8').match(/(^\|.*\n)+/gm) ?? [];
const rows = tables.flatMap((table) => {
  const [head, , ...body] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return body.map(([situation, ...cells]) => ({
    situation: situation!,
    claims: cells.map((cell, index) => ({ column: head![index + 1]!, cell })),
  }));
});

test('the docs have a row for every behaviour that is run', async ({ page, url }) => {
  await page.goto(url);
  const run = await page.evaluate(async () => Object.keys((await load('comparison')).behaviours));
  expect(rows.map(({ situation }) => situation).sort()).toEqual(run.sort());
});

for (const { situation, claims } of rows) {
  test(situation, async ({ page, context, url }) => {
    async function open() {
      await context.setOffline(false);
      await page.goto(url);
      return page.evaluate(async (key) => {
        const { behaviours, OFFLINE } = await load('comparison');
        return { subjects: Object.keys(behaviours[key]!), isOffline: key === OFFLINE };
      }, situation);
    }

    const { subjects, isOffline } = await open();
    const columnOf = (subject: string): string => subject.replace(/^Ours.*/, 'Ours');
    expect(claims.map(({ column }) => column)).toEqual([...new Set(subjects.map(columnOf))]);

    for (const subject of subjects) {
      if (subject !== subjects[0]) await open();
      await context.setOffline(isOffline);
      const seen = await page.evaluate(
        async ([key, label]) => (await load('comparison')).behaviours[key]![label]!(),
        [situation, subject] as const,
      );
      expect
        .soft(seen, subject)
        .toBe(claims.find(({ column }) => column === columnOf(subject))!.cell);
    }
  });
}
