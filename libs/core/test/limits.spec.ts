import { object, send } from './run.js';

const nested = (levels, inner = 1) =>
  levels ? Array.from({ length: levels }).reduce((value) => ({ a: value }), inner) : inner;
const cyclic = {};
cyclic.a = cyclic;

it('takes 64 levels', async () => {
  expect(await send(undefined, nested(64))).toHaveProperty('got');
});

it.each([
  ['65 levels', nested(65)],
  ['100,000 levels', nested(100_000)],
  ['a cycle', cyclic],
  ['8 million characters', { a: 'x'.repeat(8_000_000) }],
  ['a billion values', { a: new Array(1e9) }],
  ['deep JSON text', { a: '['.repeat(5000) + ']'.repeat(5000) }],
])('refuses %s', async (_, input) => {
  expect(await send(object({ a: { type: ['object', 'array'] } }), input)).toMatchObject({
    code: 'too_large',
  });
});

it('keeps the reply small whatever the input', async () => {
  const input = Object.fromEntries(
    Array.from({ length: 5000 }, (_, n) => [`${n}`.padEnd(500, '🍕'), 'y'.repeat(500)]),
  );
  const failure = await send({ additionalProperties: { type: 'number' } }, input);
  expect(failure.error).toMatch(/^More than 20 problems/);
  expect(failure.issues).toHaveLength(20);
  expect(JSON.stringify(failure).length).toBeLessThan(8000);
});

it('does not try every branch at every level of a recursive union', async () => {
  // 2^60 steps if it did.
  const branch = (extra) => object({ a: { $ref: '#' }, [extra]: { type: 'number' } });
  const schema = { anyOf: [branch('x'), branch('y'), { type: 'boolean' }] };
  expect(await send(schema, nested(60, 'true'))).toEqual({ got: nested(60, true) });
  expect((await send(schema, nested(60, 'no'))).issues).toHaveLength(1);
});

it('keeps __proto__ as data, in and out', async () => {
  const text = '{"__proto__":{"admin":true},"n":"1"}';
  const execute = (input) => ({ input, admin: input.admin ?? false });
  const result = await send(
    object({ n: { type: 'number' }, d: { default: 1 } }),
    JSON.parse(text),
    { execute },
  );
  expect(JSON.stringify(result)).toBe(
    '{"input":{"__proto__":{"admin":true},"n":1,"d":1},"admin":false}',
  );
  expect({}.admin).toBeUndefined();
});

// Work that doubled with each level would never end.
describe('30 levels of recursion', () => {
  const kids = (name) => ({ type: 'array', items: { $ref: `#/$defs/${name}` } });
  const tree = (depth) => (depth ? { kids: [tree(depth - 1)], op: 'and' } : { op: 'and' });

  it('get through a union beside `unevaluatedProperties`', async () => {
    const oneOf = ['and', 'or'].map((op) => object({ kids: kids('node'), op: { const: op } }));
    const schema = {
      $ref: '#/$defs/node',
      $defs: { node: { oneOf } },
      unevaluatedProperties: false,
    };
    expect(await send(schema, tree(30))).toEqual({ got: tree(30) });
    expect(await send(schema, { ...tree(30), extra: 1 })).toMatchObject({ code: 'invalid_input' });
  });

  it('get their defaults through an `allOf` that names its children twice', async () => {
    const base = object({ kids: kids('node') });
    const node = {
      allOf: [{ $ref: '#/$defs/base' }, object({ kids: kids('node'), n: { default: 1 } })],
    };
    const { got } = await send({ $ref: '#/$defs/node', $defs: { base, node } }, tree(30));
    expect(JSON.stringify(got).match(/"n":1/g)).toHaveLength(31);
  });
});
