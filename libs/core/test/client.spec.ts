import { agent, consoleOutput, deferred, runtime, until, useAgent } from '@workspace/contracts';
import { createToolClient } from 'webmcp-adapters/client';
import { object, register } from './run.js';

useAgent();

const clients = [];
const connect = (options?) => (clients.push(createToolClient(options)), clients.at(-1));
afterEach(() => clients.splice(0).forEach((client) => client.dispose()));
const namesIn = (client) => client.tools.map(({ name }) => name);
const itCurrent = runtime.isCurrent ? it : it.skip;

it('keeps a live list, with schemas as objects', async () => {
  const client = connect();
  const listener = jest.fn();
  client.subscribe(listener);
  const handle = register({ name: 'b', inputSchema: object({}) });
  register({ name: 'Z' });
  await until(() =>
    expect(client.tools).toMatchObject([
      { name: 'Z' },
      { name: 'b', inputSchema: object({}), origin: location.origin },
    ]),
  );
  handle.dispose();
  await until(() => expect(namesIn(client)).toEqual(['Z']));
  expect(listener).toHaveBeenLastCalledWith({ type: 'toolchange' });
});

itCurrent('leaves debugging tools out unless asked', async () => {
  register({ annotations: { debugging: true } });
  await agent.tools();
  await expect(connect().call('act')).rejects.toThrow('"act": it is not on offer');
  expect(await connect({ debugging: true }).call('act')).toBe('done');
});

it('calls by name or by tool, with a parsed result', async () => {
  const client = connect();
  register({ execute: (input) => input });
  await null;
  const input = { toString: 'x', list: [1] };
  expect(await client.call('act', input)).toEqual(input);
  expect(await client.call(client.tools[0])).toEqual({});
});

it('never runs a call twice, whatever the tool throws', async () => {
  const registration = new AbortController();
  const execute = jest.fn(() => Promise.reject(Error('Failed to parse input arguments')));
  await document.modelContext.registerTool(
    { name: 'raw', description: 'Throws.', execute },
    { signal: registration.signal },
  );
  // Chromium 150 also reports what a raw tool throws to the window.
  const silence = (event) => event.preventDefault();
  window.addEventListener('error', silence);
  await expect(connect().call('raw')).rejects.toMatchObject({ name: 'UnknownError' });
  window.removeEventListener('error', silence);
  if (!runtime.isCurrent) consoleOutput.length = 0;
  registration.abort();
  expect(execute).toHaveBeenCalledTimes(1);
});

itCurrent('cancels, and tells of the start and the cancellation', async () => {
  register({ execute: () => deferred().promise });
  await agent.tools();
  const [client, caller, events] = [connect(), new AbortController(), []];
  client.subscribe((event) => event.toolName && events.push(event));
  const call = client.call('act', {}, { signal: caller.signal });
  await until(() => expect(events).toHaveLength(1));
  caller.abort('stop');
  await expect(call).rejects.toBe('stop');
  await until(() =>
    expect(events).toEqual(
      ['toolactivated', 'toolcancel'].map((type) => ({ type, toolName: 'act' })),
    ),
  );
});

it('gives null where the browser does, as for a navigation', async () => {
  register({});
  await agent.tools();
  const executeTool = jest.spyOn(document.modelContext, 'executeTool').mockResolvedValue(null);
  expect(await connect().call('act')).toBeNull();
  executeTool.mockRestore();
});

it('drops an answer that a later one has overtaken', async () => {
  register({});
  await agent.tools();
  const stale = deferred();
  const getTools = jest.spyOn(document.modelContext, 'getTools').mockReturnValueOnce(stale.promise);
  const client = connect();
  await client.refresh();
  stale.resolve([]);
  await agent.tools();
  getTools.mockRestore();
  expect(namesIn(client)).toEqual(['act']);
});

it('shows why it cannot list', async () => {
  const client = connect({ fromOrigins: ['http://insecure.example'] });
  await until(() => expect(client.error?.name).toBe('SecurityError'));
});

it('stops listening once disposed', async () => {
  const client = connect();
  const listener = jest.fn();
  client.subscribe(listener);
  client.dispose();
  register({});
  await agent.tools();
  expect([client.tools, listener.mock.calls]).toEqual([[], []]);
});

it('names the mistake of its caller', async () => {
  const client = connect();
  register({});
  await expect(client.call('act', '{}')).rejects.toThrow('must be an object');
  client.dispose();
  await expect(client.call('act')).rejects.toThrow('the client is disposed');
});
