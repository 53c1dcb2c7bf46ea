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
