import type { Browser, Page } from '@playwright/test';
import type { Scenario } from '../pages/timing/sample.ts';
import type { ScenarioName } from '../pages/timing/scenarios.ts';
import { createRounds, type Medians } from './rounds.ts';

/** Two, because the same code can be luckier in one renderer process than in the next. */
const PAGES = 2;

export interface Plan {
  name: ScenarioName;
  /** Timed rounds in each page. A quarter as many, not timed, come first. */
  rounds: number;
  /** Gives every sample a new page and an empty cache instead. */
  cold?: boolean;
}

/** Runs `use` in a new page, and fails if anything in that page goes wrong unnoticed. */
export async function inNewPage<Result>(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  const result = await use(page);
  await page.close();
  if (errors.length) throw Error(`The page reported: ${errors[0]}`);
  return result;
}

async function prepare(page: Page, name: ScenarioName) {
  const scenario = await page.evaluateHandle(
    async (key): Promise<Scenario> => (await load('timing')).scenarios[key](),
    name,
  );
  return {
    labels: await scenario.evaluate((samples) => Object.keys(samples)),
    sample: (label: string): Promise<number> =>
      scenario
        .evaluate((samples, key) => samples[key]!(), label)
        .catch((cause: unknown) => Promise.reject(Error(`${name} failed for ${label}`, { cause }))),
  };
}

export async function timeInBrowser(browser: Browser, url: string, plan: Plan): Promise<Medians> {
  const inScenario = <Result>(
    use: (scenario: Awaited<ReturnType<typeof prepare>>) => Promise<Result>,
  ) => inNewPage(browser, url, async (page) => use(await prepare(page, plan.name)));

  if (plan.cold) {
    const rounds = createRounds(await inScenario(async ({ labels }) => labels));
    await rounds.run(plan.rounds, (label) => inScenario(({ sample }) => sample(label)));
    return rounds.medians();
  }

  let rounds: ReturnType<typeof createRounds> | undefined;
  for (let page = 0; page < PAGES; page++) {
    await inScenario(async ({ labels, sample }) => {
      await createRounds(labels).run(Math.ceil(plan.rounds / 4), sample);
      await (rounds ??= createRounds(labels)).run(plan.rounds, sample);
    });
  }
  return rounds!.medians();
}
