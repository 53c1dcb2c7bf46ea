import { deferred, tool, until } from '@workspace/contracts';
import { oneAtATime, rateLimit, timeout, ToolError } from 'webmcp-adapters';
import { register } from './run.js';

describe('middleware', () => {
  it('may replace the input, answer by itself, and turn an exception into a failure', async () => {
    const handle = register({
      middleware: [
        (_, next) => next().catch((error) => new ToolError(`Status ${error.status}`)),
        ({ input }, next) => (input.cached ? new Set([1]) : next({ input: { n: input.n + 1 } })),
      ],
      execute: ({ n }) => (n > 5 ? Promise.reject({ status: 404 }) : n),
    });
    expect(await handle.execute({ n: 1 })).toBe(2);
    expect(await handle.execute({ cached: true })).toEqual([1]);
    expect(await handle.execute({ n: 9 })).toMatchObject({ code: 'failed', error: 'Status 404' });
  });

  it('times out, aborts the signal and says what may have happened', async () => {
    let signal;
    const handle = register({
      middleware: [timeout(10)],
      execute: (_, call) => ((signal = call.signal), deferred().promise),
    });
    expect(await handle.execute()).toMatchObject({
      code: 'timeout',
      error: expect.stringContaining('may have partly run'),
    });
    expect(signal.reason.name).toBe('TimeoutError');
  });

  it('limits the rate in a sliding window, also when the definition is rebuilt', async () => {
    const now = jest.spyOn(performance, 'now');
    const limited = () => ({ middleware: [rateLimit({ calls: 2, perMs: 1000 })] });
    const handle = register(limited());
    const callAt = (time) => (
      now.mockReturnValue(time),
      handle.update(tool(limited())),
      handle.execute()
    );
    const results = [
      await callAt(0),
      await callAt(600),
      await callAt(900),
      await callAt(1000),
      await callAt(1100),
    ];
    now.mockRestore();
    const refused = (retryAfterMs) => ({ code: 'rate_limited', details: { retryAfterMs } });
    expect(results).toMatchObject(['done', 'done', refused(100), 'done', refused(500)]);
  });

  it('makes calls take turns, skips a cancelled one, and waits for one that ignores its signal', async () => {
    const [started, first] = [[], deferred()];
    const handle = register({
      middleware: [oneAtATime()],
      execute: ({ n }) => (started.push(n), n ? n : first.promise),
    });
    const callers = [0, 1, 2].map(() => new AbortController());
    const calls = callers.map(({ signal }, n) =>
      handle.execute({ n }, { signal }).catch(() => 'cancelled'),
    );
    await until(() => expect(started).toEqual([0]));
    callers[0].abort();
    callers[1].abort();
    expect(await Promise.all(calls.slice(0, 2))).toEqual(['cancelled', 'cancelled']);
    expect(started).toEqual([0]);
    first.reject(Error('late'));
    expect(await calls[2]).toBe(2);
    expect(started).toEqual([0, 2]);
  });

  it.each([() => timeout(Infinity), () => timeout(0), () => rateLimit({ calls: 0, perMs: 1 })])(
    'refuses %p',
    (create) => {
      expect(create).toThrow(RangeError);
    },
  );
});

describe('confirmation', () => {
  const consequential = { annotations: { consequentialHint: true } };
  it.each([
    ['asked for, with no handler', { confirm: true }, undefined, 'declined'],
    ['refused', { confirm: true }, () => false, 'declined'],
    ['answered with something else than true', { confirm: true }, () => 'cancel', 'declined'],
    ['failing', { confirm: true }, () => Promise.reject(Error('no dialog')), 'internal'],
    ['implied by the hint', consequential, () => false, 'declined'],
    ['hinted at, with no handler', consequential, undefined, 'done'],
    ['turned off', { ...consequential, confirm: false }, () => false, 'done'],
    ['given', { confirm: true }, async () => true, 'done'],
  ])('%s', async (_, options, onConfirm, expected) => {
    const execute = jest.fn(() => 'done');
    const result = await register({ ...options, execute }, { onConfirm, onError() {} }).execute();
    expect(result.code ?? result).toBe(expected);
    expect(execute).toHaveBeenCalledTimes(expected === 'done' ? 1 : 0);
  });

  it('runs exactly what was shown', async () => {
    const sent = { amount: '5' };
    const onConfirm = ({ input, message }) => (
      (sent.amount = input.amount = 500),
      message === 'Pay 5?'
    );
    const inputSchema = { properties: { amount: { type: 'number' } } };
    const handle = register(
      { inputSchema, confirm: ({ amount }) => `Pay ${amount}?`, execute: (input) => input },
      { onConfirm },
    );
    expect(await handle.execute(sent)).toEqual({ amount: 5 });
  });

  it.each([
    ['cancelled', (_, caller) => caller.abort('stop'), 'stop'],
    ['disabled', (handle) => handle.update(tool({ enabled: false })), 'unavailable'],
    [
      'about something else',
      (handle) => handle.update(tool({ description: 'Cancels another order.' })),
      'unavailable',
    ],
  ])('runs nothing that was %s before the answer came', async (_, change, expected) => {
    const [execute, answer, caller] = [jest.fn(), deferred(), new AbortController()];
    const onConfirm = jest.fn(() => answer.promise);
    const handle = register({ confirm: true, execute }, { onConfirm });
    const call = handle.execute({}, { signal: caller.signal }).then(
      ({ code }) => code,
      (reason) => reason,
    );
    await until(() => expect(onConfirm).toHaveBeenCalled());
    change(handle, caller);
    answer.resolve(true);
    expect(await call).toBe(expected);
    expect(execute).not.toHaveBeenCalled();
  });
});

it('keeps apart two instances of middleware that are set up alike', async () => {
  const limit = () => rateLimit({ calls: 1, perMs: 60_000 });
  const shared = limit();
  const [a, b] = ['a', 'b'].map((name) => register({ name, middleware: [limit(), shared] }));
  expect([await a.execute(), await b.execute()]).toMatchObject(['done', { code: 'rate_limited' }]);
});

it('does not run a queued call once its tool stands for something else', async () => {
  const gate = deferred();
  const execute = jest.fn(() => gate.promise);
  const cancelling = (id) =>
    tool({ description: `Cancels order ${id}.`, middleware: [oneAtATime()], execute });
  const handle = register(cancelling(1));
  const calls = [handle.execute(), handle.execute()];
  await until(() => expect(execute).toHaveBeenCalled());
  handle.update(cancelling(2));
  gate.resolve('done');
  expect(await Promise.all(calls)).toMatchObject(['done', { code: 'unavailable' }]);
  expect(execute).toHaveBeenCalledTimes(1);
});
