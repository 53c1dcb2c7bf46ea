import { Settings } from 'typebox/system';
import * as Format from 'typebox/format';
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
