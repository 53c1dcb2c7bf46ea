import Type from 'typebox';
import { Settings } from 'typebox/system';
import * as Format from 'typebox/format';
import { z } from 'zod';
import { issuesOf, object, register, send } from './run.js';

const one = (schema, v) => send(object({ v: schema }), { v });

describe('what real schemas hold', () => {
  it.each([
    [{ pattern: '^[\\w-\\.]+@x$' }, 'a-b@x', 'a b@x'],
    [{ pattern: '^\\p{L}$' }, 'é', '!'],
    [
      { patternProperties: { '^[\\w-\\.]$': { type: 'number' } }, additionalProperties: false },
      { a: 1 },
      { ab: 1 },
    ],
    [{ format: 'time' }, '14:30', '24:30'],
    [{ format: 'time' }, '14:30:00+01:00', '2pm'],
    [{ type: 'string', format: 'colour', 'x-widget': 1 }, 'any', 1],
    [{ type: 'string', nullable: true }, null, 1],
    [{ required: ['toString'] }, { toString: 1 }, {}],
    [object({ valueOf: { type: 'string' } }), {}, { valueOf: 1 }],
    [{ items: [{ type: 'boolean' }], additionalItems: false }, [true], [true, true]],
    [{ $defs: { n: { $anchor: 'n', type: 'boolean' } }, $ref: '#n' }, true, 1],
    [
      { $defs: { N: { $id: 'N', ...object({ n: { $ref: 'N' } }) } }, $ref: 'N' },
      { n: { n: {} } },
      { n: { n: 1 } },
    ],
    [{ allOf: [object({ a: {} })], unevaluatedProperties: false }, { a: 1 }, { b: 1 }],
    [{ dependencies: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  ])('%j takes %j and refuses %j', async (schema, good, bad) => {
    expect(await one(schema, good)).toEqual({ got: { v: good } });
    expect(await one(schema, bad)).toMatchObject({ code: 'invalid_input' });
  });

  it("leaves typebox's global state alone", async () => {
    const snapshot = () => [{ ...Settings.Get() }, Format.Entries()];
    const before = snapshot();
    await one({ format: 'time' }, 'never');
    expect(snapshot()).toEqual(before);
    expect(Format.Test('time', '14:30')).toBe(false);
  });
});

it.each([
  [{ type: 'strnig' }, 'type cannot be "strnig"'],
  [{ minimum: '1' }, 'minimum cannot be "1"'],
  [{ required: true }, 'required cannot be true'],
  [{ pattern: '(' }, 'not a regular expression'],
  [{ $ref: '#/$defs/none' }, 'not in the schema'],
  [{ $ref: '#/properties/v' }, 'without end'],
  [{ type: 'number', default: 'ten' }, 'rejects its own default'],
  ['string', 'is not a schema'],
])('runs nothing under the broken schema %j', async (schema, cause) => {
  const [execute, onError] = [jest.fn(), jest.fn()];
  const handle = register({ inputSchema: object({ v: schema }), execute, onError });
  expect(await handle.execute({})).toMatchObject({ code: 'internal' });
  expect(execute).not.toHaveBeenCalled();
  expect(onError.mock.calls).toMatchObject([
    [{ message: expect.stringContaining(cause) }, { phase: 'register' }],
  ]);
});

describe('messages', () => {
  it('names every problem at once, each at its own path', async () => {
    const schema = object(
      {
        sort: { enum: ['newest', 'price'] },
        items: { type: 'array', maxItems: 1, items: object({ qty: { minimum: 1 } }) },
        'a/b': { minLength: 2, pattern: '^x' },
        query: { type: 'string' },
      },
      { required: ['query'], additionalProperties: false },
    );
    const failure = await send(schema, {
      sort: 'x',
      items: [{ qty: 0 }, {}],
      'a/b': 'y',
      extra: 1,
    });
    expect(failure.error).toBe('6 problems with the input. Fix them and call again.');
    expect(issuesOf(failure)).toEqual({
      '/query': 'is required, and must be a string',
      '/sort': 'must be one of "newest", "price"',
      '/items': 'must have at most 1 item',
      '/items/0/qty': 'must be at least 1',
      '/a~1b': 'must have at least 2 characters and match the pattern ^x',
      '/extra': 'is not allowed; the properties here are "sort", "items", "a/b", "query"',
    });
  });

  const payment = {
    oneOf: [
      object(
        { kind: { const: 'card' }, brand: { enum: ['visa'] }, last4: { type: 'string' } },
        { required: ['kind', 'last4'] },
      ),
      object({ kind: { const: 'cash' } }, { required: ['kind'] }),
    ],
  };
  it.each([
    [payment, { kind: 'gold' }, { '/v/kind': 'must be one of "card", "cash"' }],
    [payment, {}, { '/v/kind': 'is required, and must be one of "card", "cash"' }],
    [payment, { kind: 'card' }, { '/v/last4': 'is required, and must be a string' }],
    [payment, { kind: 'card', last4: '1', brand: 'x' }, { '/v/brand': 'must be "visa"' }],
    [payment, 5, { '/v': 'must be an object, not 5' }],
    [
      { oneOf: [{ const: 'a', title: 'A' }, { const: 'b' }] },
      'c',
      { '/v': 'must be one of "a", "b"' },
    ],
    [
      { anyOf: [{ type: 'integer', minimum: 1 }, { type: 'null' }] },
      0,
      { '/v': 'must be at least 1' },
    ],
    [
      { anyOf: [{ type: 'string' }, { type: 'number' }] },
      true,
      { '/v': 'must be a string or a number, not true' },
    ],
    [
      { anyOf: [{ required: ['id'] }, { required: ['name'] }] },
      {},
      { '/v': 'must have "id", or else "name"' },
    ],
    [
      { oneOf: [{ required: ['id'] }, { required: ['name'] }] },
      { id: 1, name: 1 },
      { '/v': 'must match exactly one alternative, but matches 2' },
    ],
    [{ not: { const: 1 } }, 1, { '/v': 'must satisfy {"not":{"const":1}}' }],
  ])('gives one message for a union or rule (%#)', async (schema, value, expected) => {
    expect(issuesOf(await one(schema, value))).toEqual(expected);
  });
});

it.each([
  ["Zod's fields without an object", { qty: z.number().max(5) }, '#/qty is a Standard Schema'],
  ['Zod inside JSON Schema', object({ qty: z.number().max(5) }), '#/properties/qty is a Standard'],
  ['properties without an object', { qty: { type: 'number', maximum: 5 } }, '# lists properties'],
  ['a refinement', object({ qty: Type.Refine(Type.Number(), (n) => n < 6) }), 'has a refinement'],
  ['defaults without end', object({ qty: { $ref: '#', default: {} } }), 'defaults without end'],
])('runs nothing behind %s', async (_, schema, reason) => {
  const onError = jest.fn();
  expect(await send(schema, { qty: 999 }, {}, { onError })).toMatchObject({ code: 'internal' });
  expect(onError.mock.calls[0][0].message).toContain(reason);
});

it('takes what Zod has converted as a part', async () => {
  expect(issuesOf(await one(z.toJSONSchema(z.number().max(5)), 9))).toEqual({
    '/v': 'must be at most 5',
  });
});

it.each([
  [[[[1], 2], [[1, 2]]], true],
  [[{ constructor: 'a' }, { constructor: 'b' }], true],
  [[1, '1'], true],
  [
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    false,
  ],
])('judges whether %j are unique', async (items, areUnique) => {
  expect('got' in (await one({ uniqueItems: true }, items))).toBe(areUnique);
});

it('leaves out only the default that clashes, and still repairs', async () => {
  const schema = object(
    { id: { type: 'integer' }, city: { default: 'Rome' }, limit: { default: 10 } },
    { oneOf: [{ required: ['id'] }, { required: ['city'] }] },
  );
  expect(await send(schema, { id: '1' })).toEqual({ got: { id: 1, limit: 10 } });
});

it("drops nulls that are meant for a union's other branch", async () => {
  const only = (key) =>
    object({ [key]: { type: 'integer' } }, { required: [key], additionalProperties: false });
  const schema = { anyOf: [only('a'), only('b')] };
  expect(await send(schema, { a: 1, b: null })).toEqual({ got: { a: 1 } });
  expect(issuesOf(await send(schema, { a: 1, c: null }))).toHaveProperty(['/c']);
});

it('reads "null" as null where text is no choice', async () => {
  expect(await one({ type: ['integer', 'null'] }, 'null')).toEqual({ got: { v: null } });
  expect(await one({ type: ['string', 'null'] }, 'null')).toEqual({ got: { v: 'null' } });
});

const listOf = (type) => ({ type: 'array', items: { type } });

it.each([
  [
    { anyOf: [{ type: 'integer' }, { enum: ['all'] }] },
    'some',
    { '/v': 'must be "all", or an integer' },
  ],
  [
    { anyOf: [listOf('string'), listOf('integer')] },
    [1, 2.5],
    { '/v/1': 'must be an integer, not 2.5' },
  ],
  [
    { allOf: [{ minLength: 2 }, { pattern: '^x' }] },
    'a',
    { '/v': 'must have at least 2 characters; must match the pattern ^x' },
  ],
  [
    { propertyNames: { enum: ['a'] } },
    { c: 1 },
    { '/v/c': 'is not allowed; a name here must be "a"' },
  ],
])('says all that %j asks for', async (schema, value, issues) => {
  expect(issuesOf(await one(schema, value))).toEqual(issues);
});
