import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { OURS } from '../pages/labels.ts';
import type { CallReport } from '../pages/stress/concurrency.ts';
import { test } from './fixtures.ts';

function isRight({ id, tool, plan, toolPlan, runs, ends, outcomes }: CallReport): boolean {
  const [outcome] = outcomes;
  const mustRun = plan !== 'cancel at once' && toolPlan !== 'leave at once';
  if (outcomes.length !== 1 || runs !== Number(mustRun) || ends !== runs) return false;

  if (plan === 'cancel at once') return outcome === 'cancelled';
  // The browser, or we, tell the caller that the tool is gone: whichever learns of it first.
  if (!mustRun)
    return outcome === 'UnknownError' || (outcome as { code?: string }).code === 'unavailable';
  if (outcome === 'cancelled') return plan !== 'finish';
  return plan !== 'cancel later' && isDeepStrictEqual(outcome, { id, tool });
}

// A cancelled call rethrows, and Chromium logs that.
test.use({ expectedError: /^WebMCP tool execution failed/ });

for (const label of OURS) {
  for (const seed of [1, 2]) {
    test(`1000 calls at once settle once and rightly (${label}, seed ${seed})`, async ({
      page,
    }) => {
      const { reports, offered, staying } = await page.evaluate(
        async (args) => (await load('concurrency')).callConcurrently(...args),
        [label, 1000, seed] as const,
      );

      expect(reports).toHaveLength(1000);
      // Four plans for a call, by three for its tool.
      expect(new Set(reports.map(({ plan, toolPlan }) => plan + toolPlan)).size).toBe(12);
      expect(reports.filter((report) => !isRight(report)).slice(0, 5)).toEqual([]);
      expect(offered).toEqual(staying);
    });
  }
}
