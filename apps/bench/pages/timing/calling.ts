import { browser, listed } from '../agent';
import type { PlainTool, Subject } from '../subjects/subject';
import { settled } from '../waiting';
import { timed, verify, type Sample } from './sample';

export interface Workload {
  tool: Omit<PlainTool, 'name' | 'description'>;
  input: object;
  expected: unknown;
  /** Reduces a result to what `expected` describes. */
  summarize?(result: unknown): unknown;
}

const NAMED = { name: 'work', description: 'Does the work.' };

/** The mean round trip of `count` calls, after one that is not timed. */
export function calling(subject: Subject, workload: Workload, count: number): Sample {
  const { tool, input, expected, summarize = (result) => result } = workload;
  return async () => {
    const unmount = subject.mount([{ ...NAMED, ...tool }]);
    const handle = await listed(NAMED.name);
    const replies = [await browser.executeTool(handle, input)];
    const time = await timed(count, async () =>
      replies.push(await browser.executeTool(handle, input)),
    );

    for (const reply of new Set(replies)) verify(summarize(subject.read(reply)), expected);
    unmount();
    await settled();
    return time;
  };
}

/** From mount until the first result. Meaningful only once in a page. */
export function firstCall(subject: Subject, { tool, input, expected }: Workload): Sample {
  return () =>
    timed(1, async () => {
      subject.mount([{ ...NAMED, ...tool }]);
      verify(subject.read(await browser.executeTool(await listed(NAMED.name), input)), expected);
    });
}
