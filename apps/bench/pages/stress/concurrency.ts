import { browser, listed } from '../agent';
import { times } from '../collections';
import { seeded, shuffled } from '../random';
import { ours } from '../subjects/ours';
import { nextTask, settled } from '../waiting';

const CALL_PLANS = [
  'finish',
  'finish',
  'cancel at once',
  'cancel later',
  'cancel and finish',
] as const;
const TOOL_PLANS = ['stay', 'leave at once', 'leave later', 'leave later'] as const;
const TOOLS = 40;

export interface CallReport {
  id: number;
  tool: number;
  plan: (typeof CALL_PLANS)[number];
  toolPlan: (typeof TOOL_PLANS)[number];
  /** How often `execute` started, and how often it ended. */
  runs: number;
  ends: number;
  /** Each way in which the caller heard back. */
  outcomes: unknown[];
}

/** Sends all calls in one tick, then finishes, cancels and disposes in an order set by `seed`. */
export async function callConcurrently(label: string, count: number, seed: number) {
  const random = seeded(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)]!;
  const toolPlans = times(TOOLS, () => pick(TOOL_PLANS));
  const calls = times(count, (id) => {
    const tool = Math.floor(random() * TOOLS);
    const plans = { plan: pick(CALL_PLANS), toolPlan: toolPlans[tool]! };
    const report: CallReport = { id, tool, ...plans, runs: 0, ends: 0, outcomes: [] };
    const [started, finish, ended] = times(3, () => Promise.withResolvers<void>());
    return {
      report,
      controller: new AbortController(),
      started: started!,
      finish: finish!,
      ended: ended!,
    };
  });

  const unmounts = times(TOOLS, (tool) =>
    ours[label]!.mount([
      {
        name: `tool_${tool}`,
        description: 'Waits to be told to finish.',
        inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
        async execute({ id }: { id: number }, options) {
          const { report, started, finish, ended } = calls[id]!;
          report.runs++;
          options!.signal!.addEventListener('abort', () => finish.resolve());
          started.resolve();
          await finish.promise;
          report.ends++;
          ended.resolve();
          return { id, tool };
        },
      },
    ]),
  );
  const handles = await Promise.all(times(TOOLS, (tool) => listed(`tool_${tool}`)));

  const answers = calls.map(({ report, controller }) => {
    const answer = browser.executeTool(
      handles[report.tool]!,
      { id: report.id },
      { signal: controller.signal },
    );
    if (report.plan === 'cancel at once') controller.abort();
    return answer.then(
      (reply) => report.outcomes.push(JSON.parse(reply)),
      (error: Error) =>
        report.outcomes.push(error === controller.signal.reason ? 'cancelled' : error.name),
    );
  });
  const unmountsFor = (plan: CallReport['toolPlan']) =>
    unmounts.filter((_, tool) => toolPlans[tool] === plan);
  for (const unmount of unmountsFor('leave at once')) unmount();

  const running = calls.filter(
    ({ report }) => report.plan !== 'cancel at once' && report.toolPlan !== 'leave at once',
  );
  await Promise.all(running.map(({ started }) => started.promise));
  const events = running.flatMap(({ report, controller, finish }) => [
    ...(report.plan.includes('cancel') ? [() => controller.abort()] : []),
    ...(report.plan.includes('finish') ? [() => finish.resolve()] : []),
  ]);
  for (const event of shuffled([...events, ...unmountsFor('leave later')], random)) {
    event();
    if (random() < 0.05) await nextTask();
  }

  // A call that is only cancelled ends when its signal aborts, or never.
  await Promise.all([...answers, ...running.map(({ ended }) => ended.promise)]);
  await settled();
  const offered = (await browser.getTools()).map((tool) => tool.name);
  const staying = toolPlans.flatMap((plan, tool) => (plan === 'stay' ? [`tool_${tool}`] : []));
  return { reports: calls.map(({ report }) => report), offered, staying: staying.sort() };
}
