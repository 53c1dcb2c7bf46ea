import { createEntry } from '#core';
import { createFormEntry } from '#core/forms';
import { installTestAgent, type TestAgent } from 'webmcp-adapters/testing';
import { z } from 'zod';
import { all, editor, eventually, mount, press, runtime, texts, toolRows, type } from './panel.js';

const tool = { name: 'save', description: 'Saves.', execute: () => 'saved' };

let agent: TestAgent;
beforeEach(() => (agent = installTestAgent()));
afterEach(() => agent.uninstall());

test('says why a tool is not on offer', async () => {
  mount();
  const tools = runtime();
  tools.register(tool);
  tools.register(tool);
  tools.register({ ...tool, name: 'off', enabled: () => false });
  tools.register({ ...tool, name: 'bad name' });
  tools.register({ ...tool, name: 'dated', inputSchema: z.object({ on: z.date() }) });

  await eventually(() =>
    expect(toolRows()).toEqual([
      expect.stringMatching(/^bad name error Cannot offer the tool "bad name"/),
      expect.stringMatching(/^dated error .*has no JSON form/),
      'off disabled It is not enabled.',
      'save registered',
      expect.stringMatching(/^save waiting An earlier tool owns this name/),
    ]),
  );
});

test('follows an override, and its end', async () => {
  mount();
  runtime().register(tool);
  const dialog = runtime().register({ ...tool, override: true });
  await eventually(() =>
    expect(toolRows()).toEqual([expect.stringContaining('overrides this name'), 'save registered']),
  );

  dialog.dispose();

  await eventually(() => expect(toolRows()).toEqual(['save registered']));
});

test('lists tools whose view has never been live, even one that cannot be read', async () => {
  const host = { document, isLive: () => false, apps: () => [], onState() {}, handleError() {} };
  const unreadable = (): never => {
    throw Error('A required input has no value yet.');
  };
  const entries = [() => tool, unreadable].map((read) => createEntry({ ...host, read }));
  entries.forEach((entry) => entry.sync());

  mount();

  expect(toolRows()).toEqual([
    '(unknown) disabled Its view or route is not live.',
    'save disabled Its view or route is not live.',
  ]);
  entries.forEach((entry) => entry.dispose());
});

test('lists a tool that was registered directly, beside one of ours that it shuts out', async () => {
  const registration = new AbortController();
  const direct = { ...tool, annotations: { debugging: true } };
  await document.modelContext!.registerTool(direct, { signal: registration.signal });
  mount();
  runtime().register(tool);
  await eventually(() =>
    expect(toolRows()).toEqual([
      expect.stringMatching(/^save error .*Duplicate/),
      expect.stringMatching(/^save registered Registered directly/),
    ]),
  );

  registration.abort();

  await eventually(() => expect(toolRows()).toHaveLength(1));
});

test('shows the published schemas, the annotations and the flags', async () => {
  runtime().register({
    ...tool,
    title: 'Save the draft',
    annotations: { readOnlyHint: false, consequentialHint: true },
    exposedTo: ['https://example.com'],
    inputSchema: z.object({ note: z.string().max(9) }),
    outputSchema: z.string(),
  });
  mount();

  await press('save');

  expect(toolRows()[0]).toContain('1 flag');
  expect(texts('.details > :is(h3, p, ul)')).toEqual([
    'Save the draft',
    'Saves.',
    'Annotations: consequentialHint',
    'Exposed to: https://example.com',
    'No description: note.',
  ]);
  const [input, output] = texts('.schema pre').map((text) => JSON.parse(text));
  expect(input).toMatchObject({ properties: { note: { type: 'string', maxLength: 9 } } });
  expect(output.anyOf[0]).toMatchObject({ type: 'string' });
});

test('draws 200 rows at most, and the filter reaches the rest by name or status', async () => {
  const tools = runtime();
  for (let index = 100; index < 350; index++) {
    tools.register({ ...tool, name: `t${index}`, enabled: index !== 348 });
  }
  mount();
  expect(toolRows()).toHaveLength(200);
  expect(texts('.tools .note')).toEqual(['50 more. Filter to see them.']);

  await type(all('input')[0]!, 'T349');
  expect(texts('.name')).toEqual(['t349']);
  await type(all('input')[0]!, 'disabled');
  expect(texts('.name')).toEqual(['t348']);
});

test('says when there is no WebMCP, and notices its arrival', async () => {
  agent.uninstall();
  runtime().register(tool);
  mount();
  expect(texts('.tools .note')[0]).toContain('This browser has no WebMCP');

  agent = installTestAgent();

  await eventually(() => expect(toolRows()).toEqual(['save registered']));
  expect(texts('.tools .note')).toEqual([]);
});

test("shows a form's fields without WebMCP, before any call", async () => {
  agent.uninstall();
  const form = { schema: () => ({ type: 'object', properties: { guests: { const: 2 } } }) };
  const entry = createFormEntry(
    { document, read: () => tool, apps: () => [], onState() {}, handleError() {} },
    { track() {}, invalidate: () => entry.sync() },
    async () => () => ({
      ...form,
      canWait: () => false,
      runCall: async () => null,
      observe() {},
      checkSchemas() {},
      disconnect() {},
    }),
  );
  entry.sync();
  mount();
  await press('save');
  await eventually(() => expect(JSON.parse(editor().value)).toEqual({ guests: 2 }));
  entry.dispose();
});

test('takes an `enabled` of undefined for off, as the runtime does', async () => {
  runtime().register({ ...tool, enabled: undefined });
  mount();
  await eventually(() => expect(texts('.tools')[0]).toContain('It is not enabled.'));
});
