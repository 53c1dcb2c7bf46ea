// What is particular to Vue's forms. The contract that all forms share is in form-contract.
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { agent, refusal, useAgent } from '@workspace/contracts';
import { type } from 'arktype';
import * as v from 'valibot';
import { computed, reactive, ref, shallowRef } from 'vue';
import { useWebMCPForm } from 'webmcp-adapters/vue';
import { z } from 'zod';
import { useInApp } from './setup-app.js';

useAgent();

const use = (model, schema) =>
  useInApp(() =>
    useWebMCPForm(model, { name: 'book', description: 'Books.', schema, submit: (value) => value }),
  );
const properties = async () => (await agent.tools())[0].inputSchema.properties;

it.each([
  ['JSON Schema', { type: 'object', properties: { guests: { type: 'integer', maximum: 6 } } }],
  ['Zod', z.object({ guests: z.int().max(6) })],
  ['Valibot', toStandardJsonSchema(v.object({ guests: v.pipe(v.number(), v.maxValue(6)) }))],
  ['ArkType', type({ guests: 'number <= 6' })],
])('offers and judges by %s', async (_, schema) => {
  const model = reactive({ id: 1, guests: 2 });
  use(model, schema);
  expect(await properties()).toEqual({ guests: expect.objectContaining({ maximum: 6 }) });
  expect(await agent.call('book', { guests: '9' })).toMatchObject(refusal('/guests', '6'));
  expect(await agent.call('book', { guests: 3 })).toMatchObject({ result: { guests: 3 } });
  expect(model).toEqual({ id: 1, guests: 3 });
});

it.each([ref, shallowRef])('writes to a ref so that its readers notice (%#)', async (wrap) => {
  const model = wrap({ room: { beds: 1, view: 'sea' } });
  const beds = computed(() => model.value.room.beds);
  expect(beds.value).toBe(1);
  use(model, z.object({ room: z.object({ beds: z.number() }) }));
  await agent.call('book', { room: { beds: 2 } });
  expect([beds.value, model.value.room.view]).toEqual([2, 'sea']);
});

it("submits the schema's output, and leaves the model as it was entered", async () => {
  const model = reactive({ code: '' });
  use(model, z.object({ code: z.string().transform((code) => code.toUpperCase()) }));
  expect(await agent.call('book', { code: 'ab' })).toMatchObject({ result: { code: 'AB' } });
  expect(model.code).toBe('ab');
});

it('follows the branch of a discriminated union', async () => {
  const schema = z.discriminatedUnion('method', [
    z.object({ method: z.literal('pickup') }),
    z.object({ method: z.literal('delivery'), street: z.string().min(1) }),
  ]);
  use(reactive({ method: 'pickup', street: '' }), schema);
  expect(Object.keys(await properties())).toEqual(['method']);
  expect(await agent.call('book', { method: 'delivery' })).toMatchObject(refusal('/street'));
  expect(await agent.call('book', { street: 'Ring 1' })).toMatchObject({ submitted: true });
});
