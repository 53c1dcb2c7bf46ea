import { agent, names, runtime, tool, until, useAgent } from '@workspace/contracts';
import { createToolRuntime, refreshSupport } from 'webmcp-adapters';
import { createToolClient } from 'webmcp-adapters/client';
import { register } from './run.js';

useAgent();

const load = (frame, html) =>
  new Promise((onload) => Object.assign(frame, { onload, srcdoc: html }));

async function frameWithTool() {
  const frame = document.createElement('iframe');
  const loaded = load(frame, 'first');
  document.body.append(frame);
  await loaded;
  const handle = createToolRuntime({ document: frame.contentDocument }).register(
    tool({ execute: () => 'framed' }),
  );
  await until(() => expect(handle.state.status).toBe('registered'));
  return { frame, handle };
}

it.each([
  ['DOMParser', () => new DOMParser().parseFromString('', 'text/html')],
  ['a template', () => document.createElement('template').content.ownerDocument],
  ['createHTMLDocument', () => document.implementation.createHTMLDocument()],
])('does not crash on a document from %s', async (_, create) => {
  const windowless = create();
  const handle = register({}, { document: windowless });
  refreshSupport(windowless);
  const client = createToolClient({ document: windowless });
  expect([handle.state.status, client.isSupported, await handle.execute()]).toEqual([
    'unsupported',
    false,
    'done',
  ]);
  client.dispose();
});

// The polyfill knows one frame only.
(runtime.name === 'polyfill' ? describe.skip : describe)('frames', () => {
  it.each([
    ['removed', (frame) => frame.remove()],
    ['navigated', (frame) => load(frame, 'second')],
  ])('does not crash, and no tool lingers, when its frame has been %s', async (_, leave) => {
    const client = createToolClient();
    const { frame, handle } = await frameWithTool();
    await until(() => expect(client.tools).toHaveLength(1));
    let told;
    client.subscribe(() => (told = client.tools));

    await leave(frame);
    handle.dispose();
    await until(() => expect(told).toEqual([]));
    await expect(client.call('act')).rejects.toThrow('not on offer');
    expect(await names()).toEqual([]);
    client.dispose();
    frame.remove();
  });

  it('names both frames that hold a name, and calls either by its tool', async () => {
    const { frame, handle } = await frameWithTool();
    register({});
    await agent.tools();
    const client = createToolClient();
    await expect(client.call('act')).rejects.toThrow(/\(top.*\) and .*\(top.*\)/);
    expect((await Promise.all(client.tools.map((listed) => client.call(listed)))).sort()).toEqual([
      'done',
      'framed',
    ]);
    client.dispose();
    handle.dispose();
    frame.remove();
  });
});
