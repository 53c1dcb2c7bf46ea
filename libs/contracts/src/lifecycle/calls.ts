import { mcpContent, ToolError } from 'webmcp-adapters';
import { agent, consoleOutput, deferred, names, runtime, tool, until } from '../harness.js';
import type { Driver } from './driver.js';

export function describeCalls(start: Driver) {
  const itCancels = runtime.isCurrent ? it : it.skip;
  const inputSchema = {
    type: 'object',
    properties: {
      page: { type: 'integer', minimum: 1 },
      sort: { enum: ['new', 'old'], default: 'new' },
    },
    required: ['page'],
  };

  it('checks, repairs and completes input', async () => {
    const execute = jest.fn((input) => input);
    start()(tool({ inputSchema, execute }));
    expect(await agent.call('act', { page: 0 })).toEqual({
      isError: true,
      code: 'invalid_input',
      error: '1 problem with the input. Fix it and call again.',
      issues: [{ path: '/page', message: 'must be at least 1' }],
    });
    expect(execute).not.toHaveBeenCalled();
    expect(await agent.call('act', { page: '2' })).toEqual({ page: 2, sort: 'new' });
  });

  it("applies the application's options, and the tool's over them", async () => {
    const order = [];
    const step = (name) => (_, next) => (order.push(name), next());
    const mount = start({
      middleware: [step('app')],
      strictInput: true,
      format: mcpContent,
      limits: { depth: 1 },
    });
    mount(tool({ inputSchema }));
    mount(
      tool({
        name: 'own',
        inputSchema,
        middleware: [step('own')],
        strictInput: false,
        format: (result) => [result],
      }),
    );

    expect(await agent.call('act', { page: '2' })).toMatchObject({
      isError: true,
      content: [{ type: 'text' }],
    });
    expect(await agent.call('own', { page: '2' })).toEqual(['done']);
    expect(order).toEqual(['app', 'own']);
    expect(await agent.call('own', { page: {} })).toMatchObject([{ code: 'too_large' }]);
  });

  it('shows calls in its state', async () => {
    const answers = [deferred(), deferred()];
    const mounted = start()(tool({ execute: ({ n }) => answers[n].promise }));
    const calls = [agent.call('act', { n: 0 }), agent.call('act', { n: 1 })];
    await until(() => expect(mounted.state()).toMatchObject({ isExecuting: true, callCount: 2 }));

    answers[0].resolve({ ok: 1 });
    await calls[0];
    expect(mounted.state()).toMatchObject({
      isExecuting: true,
      lastResult: { ok: 1 },
      lastError: null,
    });
    answers[1].resolve(new ToolError('No.'));
    await calls[1];
    expect(mounted.state()).toMatchObject({
      isExecuting: false,
      lastResult: { ok: 1 },
      lastError: { error: 'No.' },
    });
  });

  it("keeps an exception's message from the agent, and gives it to the framework", async () => {
    start()(tool({ execute: () => Promise.reject(Error('token=abc')) }));
    const result = await agent.call('act');
    expect(result).toMatchObject({
      code: 'internal',
      error: expect.stringContaining('may have partly run'),
    });
    expect(JSON.stringify(result)).not.toContain('abc');
    expect(consoleOutput.splice(0)).toEqual([expect.stringContaining('token=abc')]);
  });

  it('delivers the result of a tool that removes itself', async () => {
    const mounted = start()(
      tool({
        async execute(_, { signal }) {
          mounted.unmount();
          await new Promise((resolve) => setTimeout(resolve, 30));
          return { aborted: signal.aborted };
        },
      }),
    );
    expect(await agent.call('act')).toEqual({ aborted: false });
    expect(await names()).toEqual([]);
    expect(await mounted.execute()).toMatchObject({ code: 'unavailable' });
  });

  it('starts no new call while an old one finishes', async () => {
    const answer = deferred();
    const execute = jest.fn(() => answer.promise);
    const mounted = start()(tool({ execute }));
    const running = agent.call('act');
    await until(() => expect(execute).toHaveBeenCalled());
    mounted.unmount();

    // Older runtimes must keep it listed to deliver the result.
    if (runtime.isCurrent) expect(await names()).toEqual([]);
    else expect(await agent.call('act')).toMatchObject({ code: 'unavailable' });
    answer.resolve('late');
    expect(await running).toBe('late');
    expect(execute).toHaveBeenCalledTimes(1);
  });

  it('aborts a running call on unmount if asked to', async () => {
    let signal;
    const mounted = start()(
      tool({
        abortOnDispose: true,
        execute: (_, call) => ((signal = call.signal), deferred().promise),
      }),
    );
    const running = agent.call('act');
    await until(() => expect(signal).toBeDefined());
    mounted.unmount();
    expect(await running).toMatchObject({
      code: 'unavailable',
      error: expect.stringContaining('partly run'),
    });
    expect(signal.aborted).toBe(true);
  });

  itCancels('passes a cancellation on to execute', async () => {
    let signal;
    const mounted = start()(
      tool({ execute: (_, call) => ((signal = call.signal), deferred().promise) }),
    );
    const caller = new AbortController();
    const running = agent.call('act', {}, { signal: caller.signal });
    await until(() => expect(signal).toBeDefined());
    caller.abort();
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    await until(() => expect(signal.aborted).toBe(true));
    await until(() =>
      expect(mounted.state()).toMatchObject({ isExecuting: false, lastError: null }),
    );
  });

  itCancels('never runs a call that was cancelled in the tick that sent it', async () => {
    const execute = jest.fn();
    const mounted = start()(tool({ execute }));
    await agent.call('act');
    const [handle] = await document.modelContext.getTools();
    for (let round = 0; round < 50; round++) {
      const caller = new AbortController();
      const call = document.modelContext.executeTool(handle, {}, { signal: caller.signal });
      caller.abort();
      await call.catch(() => {});
      await until(() =>
        expect(mounted.state()).toMatchObject({ callCount: round + 2, isExecuting: false }),
      );
    }
    expect(execute).toHaveBeenCalledTimes(1);
  });

  it('asks before a consequential tool, and ends the question when the tool goes', async () => {
    const questions = [];
    const execute = jest.fn();
    const onConfirm = (request) => (questions.push(request), deferred().promise);
    const mounted = start({ onConfirm })(
      tool({ annotations: { consequentialHint: true }, execute }),
    );
    const running = agent.call('act');
    await until(() => expect(questions).toHaveLength(1));
    mounted.unmount();
    expect(await running).toMatchObject({ code: 'unavailable' });
    expect(questions[0].signal.aborted).toBe(true);
    expect(execute).not.toHaveBeenCalled();
  });
}
