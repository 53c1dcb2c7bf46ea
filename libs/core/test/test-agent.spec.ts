// One contract for the in-memory modelContext and for Chromium's own, which the browser run puts in
// its place. It uses none of the library.
import { agent, deferred, runtime, tool, until, useAgent } from '@workspace/contracts';

useAgent();

const controllers = [];
afterEach(() => controllers.splice(0).forEach((controller) => controller.abort()));

const context = () => document.modelContext;
function add(options = {}, more = {}) {
  controllers.push(new AbortController());
  return context().registerTool(tool(options), { signal: controllers.at(-1).signal, ...more });
}
async function handleOf(options) {
  await add(options);
  return (await context().getTools())[0];
}
const failureOf = (promise) =>
  promise.then(
    () => 'none',
    (error) => error.name ?? error,
  );
const circular = {};
circular.self = circular;

(runtime.isCurrent ? describe : describe.skip)('modelContext', () => {
  it.each([
    ['InvalidStateError', { name: 'a b' }],
    ['InvalidStateError', { name: 'a'.repeat(129) }],
    ['InvalidStateError', { description: '' }],
    ['TypeError', { execute: undefined }],
    ['TypeError', { inputSchema: null }],
    ['TypeError', { inputSchema: '{}' }],
    ['TypeError', { inputSchema: circular }],
    ['none', { description: ' ', inputSchema: { type: 'nonsense', $ref: '#/x' } }],
  ])('answers a registration with %s (%#)', async (expected, options) => {
    expect(await failureOf(add(options))).toBe(expected);
  });

  it.each([
    ['SecurityError', 'http://partner.example'],
    ['SecurityError', '*'],
    ['none', 'https://partner.example/path'],
    ['none', 'http://localhost:1234'],
  ])('answers %s to exposedTo %s', async (expected, origin) => {
    expect(await failureOf(add({}, { exposedTo: [origin] }))).toBe(expected);
  });

  it('refuses a duplicate, and frees a name in the tick of its abort', async () => {
    const aborted = failureOf(add());
    expect(await failureOf(add())).toBe('InvalidStateError');
    controllers[0].abort('gone');
    expect([await failureOf(add()), await aborted]).toEqual(['none', 'gone']);
  });

  it('lists snapshots in code-unit order, and fires one event for each change', async () => {
    await agent.tools();
    const onChange = jest.fn();
    context().addEventListener('toolchange', onChange);
    const inputSchema = { type: 'object' };
    await Promise.all([
      add({ name: 'b', inputSchema, annotations: { readOnlyHint: true, other: true } }),
      add({ name: 'Z' }),
    ]);
    inputSchema.type = 'changed';
    const listed = await context().getTools();
    const common = { title: '', description: 'Acts.', origin: window.origin };
    const annotations = {
      readOnlyHint: true,
      untrustedContentHint: false,
      consequentialHint: false,
      debugging: false,
    };
    expect(listed.map(({ window, ...rest }) => rest)).toEqual([
      { ...common, name: 'Z' },
      { ...common, name: 'b', inputSchema: { type: 'object' }, annotations },
    ]);
    await until(() => expect(onChange).toHaveBeenCalledTimes(2));
    context().removeEventListener('toolchange', onChange);
  });

  it('copies input without checking it, and refuses what is no object', async () => {
    const handle = await handleOf({ inputSchema: { required: ['n'] }, execute: (input) => input });
    expect(await context().executeTool(handle, { at: new Date(0), no: undefined })).toBe(
      '{"at":"1970-01-01T00:00:00.000Z"}',
    );
    expect(await context().executeTool(handle)).toBe('{}');
    for (const rest of [['{}'], [null], [circular], [undefined, {}]]) {
      expect(await failureOf(context().executeTool(handle, ...rest))).toBe('TypeError');
    }
  });

  it.each([
    ['hi', 'hi'],
    ['', 'Operation succeeded'],
    [undefined, 'undefined'],
    [null, 'null'],
    [10n, '10'],
    [NaN, 'NaN'],
    [new Map([[1, 2]]), '{}'],
    [new Date(0), '"1970-01-01T00:00:00.000Z"'],
    ['\ud83c', null],
    [circular, 'UnknownError'],
    [{ n: 1n }, 'UnknownError'],
  ])('turns a result into text (%#)', async (value, expected) => {
    const handle = await handleOf({ execute: () => value });
    expect(
      await context()
        .executeTool(handle, {})
        .catch((error) => error.name),
    ).toBe(expected);
  });

  it('drops a thrown message', async () => {
    const handle = await handleOf({ execute: () => Promise.reject(Error('secret')) });
    expect(await context().executeTool(handle, {}).catch(String)).toMatch(
      /^UnknownError(?!.*secret)/,
    );
  });

  it('resolves a stale handle by name', async () => {
    const handle = await handleOf({});
    controllers[0].abort();
    expect(await failureOf(context().executeTool(handle, {}))).toBe('UnknownError');
    await add({ execute: () => 'replacement' });
    expect(await context().executeTool(handle, {})).toBe('replacement');
  });

  it('finishes a call whose tool was withdrawn', async () => {
    const handle = await handleOf({
      execute: async (_, { signal }) => (
        controllers[0].abort(),
        await agent.tools(),
        signal.aborted
      ),
    });
    expect(await context().executeTool(handle, {})).toBe('false');
  });

  it('starts a call that is cancelled in the same tick, and tells everyone in order', async () => {
    const order = [];
    const execute = (_, { signal }) => (
      order.push('start'),
      (signal.onabort = () => order.push(signal.reason.name)),
      deferred().promise
    );
    const handle = await handleOf({ execute });
    for (const type of ['toolactivated', 'toolcancel'])
      context().addEventListener(type, () => order.push(type), { once: true });
    const caller = new AbortController();
    const call = context().executeTool(handle, {}, { signal: caller.signal });
    caller.abort('mine');
    order.push(await failureOf(call));
    await until(() =>
      expect(order).toEqual(['mine', 'start', 'toolactivated', 'AbortError', 'toolcancel']),
    );
  });
});

it('names the tools on offer when asked for another', async () => {
  await add();
  await expect(agent.call('typo')).rejects.toThrow('No tool is named "typo". On offer: act.');
});
