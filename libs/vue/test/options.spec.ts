import { agent, names, registrations, tool, useAgent } from '@workspace/contracts';
import { type } from 'arktype';
import { computed, reactive, ref } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { z } from 'zod';
import { useInApp } from './setup-app.js';

useAgent();

const use = (options) => useInApp(() => useWebMCP(tool(options)));

it('follows refs, getters and changes deep in a reactive schema', async () => {
  const [name, schema] = [ref('first'), reactive({ properties: { size: { enum: ['s'] } } })];
  use({ name, description: () => `Is ${name.value}.`, inputSchema: schema });
  expect(await agent.call('first', { size: 'm' })).toMatchObject({ code: 'invalid_input' });
  name.value = 'second';
  schema.properties.size.enum.push('m');
  expect(await agent.tools()).toMatchObject([{ name: 'second', description: 'Is second.' }]);
  expect(await agent.call('second', { size: 'm' })).toBe('done');
  expect(registrations).toHaveBeenCalledTimes(2);
});

it('reads no other getter while it is not enabled', async () => {
  const order = ref(null);
  const { status } = use({
    enabled: () => order.value,
    description: () => `Cancels ${order.value.id}.`,
  });
  expect([await names(), status.value]).toEqual([[], 'disabled']);
  order.value = { id: 1 };
  expect(await names()).toEqual(['act']);
});

it.each([
  ['an ArkType schema', type({ n: 'number' })],
  ['a getter of one', () => type({ n: 'number' })],
  ['a Zod schema in a deep ref', ref(z.object({ n: z.number() }))],
  ['a computed one', computed(() => z.object({ n: z.number() }))],
])('takes %s', async (_, inputSchema) => {
  use({ inputSchema, execute: (input) => input });
  expect(await agent.call('act', { n: '1' })).toEqual({ n: 1 });
});

it('applies formatOutput to results, and not to failures', async () => {
  const execute = async ({ n }) => (n ? n * 2 : Error('secret'));
  use({ execute, formatOutput: (result, { n }) => `${n} gives ${result}`, onError() {} });
  expect(await agent.call('act', { n: 2 })).toBe('2 gives 4');
  expect(await agent.call('act', { n: 0 })).toMatchObject({ code: 'internal' });
});

it('does not let `formatOutput` make a success of a failure', async () => {
  use({ execute: () => ({ error: 'Sold out' }), formatOutput: ({ name }) => `Added ${name}` });
  expect(await agent.call('act')).toEqual({ isError: true, code: 'failed', error: 'Sold out' });
});

it('takes a plain `enabled` of undefined for off', async () => {
  use({ enabled: undefined });
  expect(await names()).toEqual([]);
});
