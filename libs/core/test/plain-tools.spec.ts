// Tools as they are written for the browser's own `registerTool`, with none of our options.
import { agent, useAgent } from '@workspace/contracts';
import { object, register } from './run.js';

useAgent();

it('takes labelled choices, listed both as enum and as oneOf', async () => {
  const spans = { week: 'This week', month: 'This month' };
  const span = {
    type: 'string',
    enum: Object.keys(spans),
    oneOf: Object.entries(spans).map(([value, title]) => ({ type: 'string', const: value, title })),
  };
  register({
    inputSchema: object({ span }, { required: ['span'] }),
    execute: async ({ span }) => spans[span],
  });
  expect(await agent.call('act', { span: 'week' })).toBe('This week');
  expect((await agent.call('act', { span: 'year' })).issues).toEqual([
    { path: '/span', message: 'must be one of "week", "month"' },
  ]);
});

it('runs one with no schema, and passes on whatever it is sent', async () => {
  register({ execute: ({ rooms }) => rooms.filter(({ isFree }) => isFree) });
  expect(await agent.call('act', { rooms: [{ isFree: true }, { isFree: false }] })).toEqual([
    { isFree: true },
  ]);
});

it('runs a consequential one where the application has no way to ask', async () => {
  register({
    annotations: { consequentialHint: true },
    execute: async (_, { signal }) => (signal.throwIfAborted(), 'Reserved.'),
  });
  expect(await agent.call('act')).toBe('Reserved.');
});

it('keeps the help that comes with an error text', async () => {
  register({ execute: ({ room }) => ({ error: `There is no ${room}.`, rooms: ['attic'] }) });
  expect(await agent.call('act', { room: 'cellar' })).toMatchObject({
    isError: true,
    error: 'There is no cellar.',
    rooms: ['attic'],
  });
});

it('calls execute as a method of its tool', async () => {
  register({
    greeting: 'Hello',
    execute() {
      return this.greeting;
    },
  });
  expect(await agent.call('act')).toBe('Hello');
});
