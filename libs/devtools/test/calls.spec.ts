import { installTestAgent, type TestAgent } from 'webmcp-adapters/testing';
import { callRows, editor, eventually, mount, press, runtime, texts, type } from './panel.js';

const double = {
  name: 'double',
  description: 'Doubles.',
  inputSchema: {
    type: 'object',
    properties: { n: { type: 'integer', minimum: 2 }, note: { type: 'string' } },
    required: ['n'],
  },
  execute: ({ n }: { n: number }) => n * 2,
} as const;

function slowTool() {
  const signals: AbortSignal[] = [];
  const execute = (_: unknown, { signal }: { signal: AbortSignal }) =>
    new Promise<never>(() => signals.push(signal));
  return { signals, tool: { name: 'slow', description: 'Waits.', execute } };
}

let agent: TestAgent;
beforeEach(() => (agent = installTestAgent()));
afterEach(() => agent.uninstall());

describe.each(['with', 'without'])('%s WebMCP', (support) => {
  beforeEach(() => support === 'without' && agent.uninstall());

  test('runs a tool from an editor that its schema has filled, and logs it once', async () => {
    runtime().register(double);
    mount();
    await press('double');
    expect(JSON.parse(editor().value)).toEqual({ n: 2 });

    await press('Run');

    await eventually(() => expect(texts('.runner pre')).toEqual(['4']));
    expect(callRows()).toEqual(['double() inspector done']);
    expect(texts('.calls .row')[0]).toMatch(/\d m?s /);
  });

  test('an example reaches the tool that an agent would', async () => {
    const tools = runtime();
    const named = { name: 'who', description: 'Answers.' };
    tools.register({ ...named, enabled: false, execute: () => 'disabled' });
    tools.register({ ...named, execute: () => 'first' });
    tools.register({ ...named, execute: () => 'second' });
    mount({ examples: [{ label: 'Ask', tool: 'who' }] });
    await press('Ask');
    await eventually(() => expect(texts('.calls pre')).toEqual(['{}', '"first"']));

    tools.register({ ...named, override: true, execute: () => 'dialog' });
    tools.register({ ...named, override: true, execute: () => 'dialog on top' });
    await press('Ask');

    await eventually(() => expect(texts('.calls pre')).toEqual(['{}', '"dialog on top"']));
  });

  test('cancels a call that it started', async () => {
    const { tool, signals } = slowTool();
    runtime().register(tool);
    mount();
    await press('slow');
    await press('Run');
    await eventually(() => expect(signals).toHaveLength(1));

    await press('Cancel');

    await eventually(() => expect(callRows()).toEqual(['slow() inspector cancelled']));
    expect(signals[0]!.aborted).toBe(true);
  });
});

test('text that is no JSON object runs nothing, and input that the tool refuses shows why', async () => {
  const handle = runtime().register(double);
  mount();
  await press('double');

  for (const text of ['{ n: 2 }', '[2]']) {
    await type(editor(), text);
    await press('Run');
    expect(texts('.problem')[0]).toContain('This is not a JSON object');
  }
  await type(editor(), '{ "n": 1 }');
  await press('Run');

  await eventually(() => expect(callRows()).toEqual(['double() inspector invalid_input']));
  expect(texts('.runner pre')[0]).toContain('must be at least 2');
  expect(handle.state.callCount).toBe(1);
});

test('the editor follows the schema until it is edited', async () => {
  const handle = runtime().register(double);
  const optional = (name: string) => ({
    ...double,
    inputSchema: { properties: { [name]: { type: 'boolean' } } },
    execute: () => 0,
  });
  mount();
  await press('double');
  handle.update(optional('first'));
  await eventually(() => expect(JSON.parse(editor().value)).toEqual({ first: false }));

  await type(editor(), '{"mine');
  handle.update(optional('second'));
  await eventually(() => expect(texts('.schema pre')[0]).toContain('second'));
  expect(editor().value).toBe('{"mine');

  await press('All fields');
  expect(JSON.parse(editor().value)).toEqual({ second: false });
});

test('an example for a tool that is not there fails by name', async () => {
  mount({ examples: [{ label: 'Go', tool: 'absent' }] });

  await press('Go');

  await eventually(() => expect(callRows()).toEqual(['absent() inspector failed']));
  expect(texts('.calls pre')[1]).toBe('No tool on this page is named "absent".');
});

test("logs an agent's and the page's calls, with the input as it was sent", async () => {
  const handle = runtime().register(double);
  mount();
  const input = { n: '3' };

  await agent.call('double', { n: 2 });
  await handle.execute(input);
  input.n = 'changed afterwards';

  await eventually(() => expect(callRows()).toEqual(['double() page done', 'double() agent done']));
  await press('double()');
  expect(texts('.calls pre')).toEqual(['{ "n": "3" }', '6']);
});

test("cancels an agent's call from the log", async () => {
  const { tool, signals } = slowTool();
  runtime().register(tool);
  mount();
  const outcome = agent.call('slow').catch(() => 'rejected');
  await eventually(() => expect(signals).toHaveLength(1));

  await press('Cancel slow');

  expect(await outcome).toBe('rejected');
  expect(signals[0]!.aborted).toBe(true);
  await eventually(() => expect(callRows()).toEqual(['slow() agent cancelled']));
});

test("runs and cancels a tool that was registered directly, and notes an agent's call", async () => {
  const { tool, signals } = slowTool();
  await document.modelContext!.registerTool(tool);
  mount();
  await press('slow');
  await press('Run');
  await eventually(() => expect(signals).toHaveLength(1));
  await press('Cancel');
  await eventually(() => expect(signals[0]!.aborted).toBe(true));

  void agent.call('slow');

  await eventually(() =>
    expect(callRows()).toEqual(['slow() agent unseen', 'slow() inspector cancelled']),
  );
});

test('keeps 100 calls, the running ones above all, and clears the finished ones', async () => {
  const tools = runtime();
  void tools.register(slowTool().tool).execute();
  const handle = tools.register(double);
  mount();

  for (let n = 1; n <= 150; n++) await handle.execute({ n });

  await eventually(() =>
    expect(callRows()).toEqual([...Array(99).fill('double() page done'), 'slow() page running']),
  );
  await press('Clear log');
  await eventually(() => expect(callRows()).toEqual(['slow() page running']));
});

test('cuts a large call short, and flags the full size of its output', async () => {
  const handle = runtime().register({ ...double, execute: ({ note }) => note });
  mount();

  await handle.execute({ n: 2, note: 'x'.repeat(1_000_000) });

  await eventually(() => expect(callRows()).toEqual(['double() page 1 flag done']));
  await press('double()');
  expect(texts('.calls .advice')[0]).toContain('The output has 1,000,000 characters');
  for (const text of texts('.calls pre')) expect(text).toMatch(/^.{3900,4000}… \(cut off\)$/);
});
