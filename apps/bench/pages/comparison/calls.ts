import { browser, listed } from '../agent';
import { mapValues } from '../collections';
import { ANGULAR, BUILT_IN, VUE, VUEUSE } from '../labels';
import { alternatives } from '../subjects/alternatives';
import { ours } from '../subjects/ours';
import type { Subject } from '../subjects/subject';
import { settled } from '../waiting';
import { attempt, code, tool, type Behaviour } from './behaviour';

const subjects = {
  [BUILT_IN]: alternatives[BUILT_IN]!,
  [VUEUSE]: alternatives[VUEUSE]!,
  [ANGULAR]: ours[ANGULAR]!,
  [VUE]: ours[VUE]!,
};

export const withEach = (run: (subject: Subject) => Promise<string>): Behaviour =>
  mapValues(subjects, (subject) => () => run(subject));

const sending = (input: object): Behaviour =>
  withEach(async (subject) => {
    let received: unknown;
    const inputSchema = {
      type: 'object',
      properties: { n: { type: 'integer', maximum: 6, default: 1 } },
    };
    subject.mount([tool({ inputSchema, execute: (sent) => (received = sent) })]);
    const reply = await attempt(input);
    if (received) return `runs with ${code(received)}`;
    const [{ path, message }] = JSON.parse(reply).issues;
    return `refused: \`${path}\` ${message}`;
  });

/** The test cuts the network before it runs this one. */
export const OFFLINE = 'The network fails between page load and the first tool';

export const calls: Record<string, Behaviour> = {
  'Valid input': sending({ n: 2 }),
  'Input above the `maximum` of 6': sending({ n: 99 }),
  'An integer sent as `"2"`': sending({ n: '2' }),
  'A property with a `default` is left out': sending({}),

  '`execute` returns a `Map`': withEach(async (subject) => {
    subject.mount([tool({ execute: () => new Map([['tea', 2]]) })]);
    return `the agent gets ${code(subject.read(await attempt()))}`;
  }),

  '`execute` throws an ordinary `Error`': withEach(async (subject) => {
    subject.mount([tool({ execute: () => Promise.reject(Error('No row in table users')) })]);
    const reply = await attempt();
    if (!reply.startsWith('{')) return `the call rejects with \`${reply}\``;
    const { isError } = JSON.parse(reply);
    return `a ${isError ? 'failure' : 'success'} ${reply.includes('users') ? 'with' : 'without'} the message`;
  }),

  'The agent cancels a running call': withEach(async (subject) => {
    const started = Promise.withResolvers<AbortSignal | undefined>();
    const caller = new AbortController();
    subject.mount([
      tool({ execute: (_, options) => new Promise(() => started.resolve(options?.signal)) }),
    ]);
    const reply = attempt({}, caller.signal);
    const signal = await started.promise;
    caller.abort();
    await reply;
    await settled();
    return !signal
      ? '`execute` has no signal'
      : signal.aborted
        ? 'the signal aborts'
        : 'the signal stays';
  }),

  'The agent cancels in the tick of the call': withEach(async (subject) => {
    let runs = 0;
    subject.mount([tool({ execute: () => ++runs })]);
    // So that no subject is saved by still loading its code.
    await attempt();
    const caller = new AbortController();
    const reply = browser.executeTool(await listed('act'), {}, { signal: caller.signal });
    caller.abort();
    await reply.catch(() => {});
    await settled();
    return runs > 1 ? '`execute` runs' : '`execute` does not run';
  }),

  'A tool destroys its own component, then checks its signal': withEach(async (subject) => {
    const unmount = subject.mount([
      tool({
        async execute(_, options) {
          unmount();
          await settled();
          options?.signal?.throwIfAborted();
          return { saved: true };
        },
      }),
    ]);
    const reply = await attempt();
    return reply.includes('saved') ? 'the result arrives' : `the call rejects with \`${reply}\``;
  }),

  [OFFLINE]: withEach(async (subject) => {
    subject.mount([tool()]);
    const result = subject.read(await attempt()) as { done?: boolean; code?: string };
    return result.done ? 'calls work' : `calls fail as \`${result.code}\``;
  }),
};
