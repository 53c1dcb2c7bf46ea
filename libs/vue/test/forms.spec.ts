// What is particular to Vue's forms. The contract that all forms share is in form-contract.
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { agent, refusal, useAgent } from '@workspace/contracts';
import { type } from 'arktype';
import * as v from 'valibot';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useWebMCPForm } from 'webmcp-adapters/vue';
import { z } from 'zod';
import { useInApp } from './setup-app.js';

useAgent();

const use = (model, schema, options = {}) =>
  useInApp(() =>
    useWebMCPForm(model, {
      name: 'book',
      description: 'Books.',
      schema,
      submit: (value) => value,
      ...options,
    }),
  );
const call = (patch) => agent.call('book', patch);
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

it('merges into a record, and keeps its secrets', async () => {
  const model = reactive({ env: { host: 'h', port: '1', password: 'hunter2' } });
  const schema = z.object({ env: z.record(z.string(), z.string()) });
  use(model, schema, { submit: false, readBack: ['env'] });
  const { values } = await call({ env: { port: '2', user: 'ada' } });
  expect(values).toEqual({ env: { host: 'h', port: '2', user: 'ada' } });
  expect(await call({ env: { password: 'x' } })).toMatchObject(refusal('/env/password'));
  expect(await call({ env: { apiKey: 'x' } })).toMatchObject(refusal('/env/apiKey', 'secret'));
  expect(await call({ env: { depth: {} } })).toMatchObject(refusal('/env/depth', 'string'));
  expect(model.env.password).toBe('hunter2');
});

it('knows secrets by plurals and acronyms', async () => {
  const secrets = {
    recoveryCodes: ['a1'],
    apiKeys: ['b2'],
    tokens: ['c3'],
    PINCode: 'd4',
    APIToken: 'e5',
  };
  const model = { ...secrets, maxTokens: 9 };
  use(reactive(model), z.object({}), { submit: false, readBack: Object.keys(model) });
  const { values } = await call({});
  expect(values).toEqual({ recoveryCodes: [], apiKeys: [], tokens: [], maxTokens: 9 });
});

it('keeps values that watchers reset, and lets them reformat', async () => {
  const model = reactive({ country: 'fr', state: 'a', city: 'x', code: '' });
  use(
    model,
    z.object({ country: z.string(), state: z.string(), city: z.string(), code: z.string() }),
  );
  watch(
    () => model.country,
    () => (model.state = 'first'),
  );
  watch(
    () => model.state,
    () => (model.city = 'first'),
  );
  watch(
    () => model.code,
    (code) => (model.code = code.toUpperCase()),
  );
  const patch = { country: 'de', state: 'b', city: 'y', code: 'ab' };
  expect((await call(patch)).result).toEqual({ ...patch, code: 'AB' });
});

it('submits a model that refers to itself, or makes a new object at each read', async () => {
  const folder = { children: [] };
  folder.children.push({ parent: folder });
  const model = reactive({
    slug: '',
    folder,
    get link() {
      return new URL(`https://example.com/${this.slug}`);
    },
  });
  use(model, z.object({ slug: z.string() }));
  expect((await call({ slug: 'a' })).result).toEqual({ slug: 'a' });
});

it('gives up on a model that never stops changing', async () => {
  let reads = 0;
  const model = Object.defineProperty({}, 'tick', { enumerable: true, get: () => reads++ });
  use(shallowRef(model), z.object({}));
  expect(await call({})).toMatchObject({
    code: 'unavailable',
    error: expect.stringContaining('keeps changing'),
  });
});

it('clears a group that may be null', async () => {
  use(
    reactive({ address: { street: 's' } }),
    z.object({ address: z.object({ street: z.string() }).nullable() }),
  );
  expect((await call({ address: null })).result).toEqual({ address: null });
});

it('locks a union of read-only branches', async () => {
  const id = z.union([z.number().readonly(), z.string().readonly()]);
  use(reactive({ id: 1, name: '' }), z.object({ id, name: z.string() }));
  expect(Object.keys(await properties())).toEqual(['name']);
});

it('holds a record to its keys, and removes an entry for null', async () => {
  use(
    reactive({ days: { mon: 1 } }),
    z.object({ days: z.partialRecord(z.enum(['mon', 'tue']), z.int()) }),
  );
  expect(await call({ days: { monday: 1 } })).toMatchObject(refusal('/days/monday', '"tue"'));
  expect((await call({ days: { mon: null, tue: 2 } })).result).toEqual({ days: { tue: 2 } });
});

it("does not pass a record's entries on to the row that takes its place", async () => {
  const row = z.object({ attrs: z.record(z.string(), z.string()) });
  use(reactive({ rows: [{ attrs: { color: 'red' } }] }), z.object({ rows: z.array(row) }));
  const rows = [{ attrs: { size: 'L' } }, { attrs: { fit: 'slim' } }];
  expect((await call({ rows })).result).toEqual({ rows });
});
