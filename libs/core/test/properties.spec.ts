import Ajv from 'ajv/dist/2020.js';
import * as fc from 'fast-check';
import { isToolFailure } from 'webmcp-adapters';
import { object, register, send } from './run.js';

const ajv = new Ajv({ strict: false, ownProperties: true });
const check = (property) => fc.assert(property, { seed: 20270102, numRuns: 300 });

/** A schema, with values that meet it. */
const leaves = fc.constantFrom(
  [{ type: 'integer', minimum: 0, maximum: 9 }, fc.nat(9)],
  [{ type: 'number', default: 1.5 }, fc.integer().map((n) => n / 4)],
  [{ type: 'boolean' }, fc.boolean()],
  [
    { type: 'string', maxLength: 3 },
    fc.oneof(fc.string({ maxLength: 3, unit: 'binary' }), fc.constantFrom('1', '[]')),
  ],
  [{ enum: ['red', 'Blue'], default: 'red' }, fc.constantFrom('red', 'Blue')],
  [{ type: ['string', 'null'] }, fc.constantFrom('true', null)],
);

const { group } = fc.letrec((tie) => ({
  typed: fc.oneof({ maxDepth: 3 }, leaves, tie('group'), tie('list'), tie('union'), tie('tagged')),
  list: tie('typed').map(([items, values]) => [
    { type: 'array', items },
    fc.array(values, { maxLength: 3 }),
  ]),
  union: fc
    .tuple(tie('typed'), tie('typed'))
    .map((pair) => [
      { anyOf: pair.map(([schema]) => schema) },
      fc.oneof(...pair.map(([, values]) => values)),
    ]),
  tagged: fc.tuple(tie('typed'), tie('typed')).map((pair) => [
    {
      oneOf: pair.map(([v], kind) =>
        object({ v, kind: { const: `k${kind}` } }, { required: ['kind', 'v'] }),
      ),
    },
    fc.oneof(...pair.map(([, v], kind) => fc.record({ v, kind: fc.constant(`k${kind}`) }))),
  ]),
  group: fc
    .tuple(
      fc.dictionary(fc.constantFrom('a', 'b', 'c', 'valueOf'), tie('typed'), { maxKeys: 3 }),
      fc.boolean(),
    )
    .map(([fields, isOpen]) => {
      const pick = (index) =>
        Object.fromEntries(Object.entries(fields).map(([key, pair]) => [key, pair[index]]));
      const required = Object.keys(fields).slice(0, 1);
      return [
        object(pick(0), { required, additionalProperties: isOpen }),
        fc.record(pick(1), { requiredKeys: required }),
      ];
    }),
}));

const asJson = (value) => JSON.parse(JSON.stringify(value));
const valid = group.chain(([schema, values]) =>
  fc.tuple(fc.constant(asJson(schema)), values.map(asJson)),
);

/** Sends some values as text, in upper case, as null or as anything else. */
function garble(value, dice) {
  const roll = dice.next().value;
  if (roll === 0) return typeof value === 'string' ? value.toUpperCase() : JSON.stringify(value);
  if (roll === 1) return [null, 'x', -1, {}, []][dice.next().value % 5];
  if (Array.isArray(value)) return value.map((item) => garble(item, dice));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, garble(item, dice)]));
}
const garbled = fc
  .tuple(valid, fc.array(fc.nat(5), { minLength: 30 }))
  .map(([[schema, value], rolls]) => [schema, garble(value, [2, ...rolls].values())]);

/** `got`, without the properties that `sent` lacks, which must be defaults. */
function withoutDefaults(got, sent) {
  if (Array.isArray(got)) return got.map((item, index) => withoutDefaults(item, sent[index]));
  if (!got || typeof got !== 'object') return got;
  const added = Object.keys(got).filter((key) => !Object.hasOwn(sent, key));
  for (const key of added) expect([1.5, 'red']).toContain(got[key]);
  return Object.fromEntries(
    Object.keys(sent).map((key) => [key, withoutDefaults(got[key], sent[key])]),
  );
}

it('lets valid input through unchanged but for defaults', () =>
  check(
    fc.asyncProperty(valid, async ([schema, input]) => {
      const { got } = await send(schema, input);
      expect(withoutDefaults(got, input)).toEqual(input);
    }),
  ));

it('lets only valid input reach execute, repairs it once and for all, and explains the rest', async () => {
  const seen = { repaired: 0, refused: 0 };
  await check(
    fc.asyncProperty(garbled, async ([schema, input]) => {
      const isValid = ajv.compile(schema);
      const { got, code, issues } = await send(schema, input);
      if (got) {
        seen.repaired += !isValid(input);
        expect(isValid(got)).toBe(true);
        expect(await send(schema, got)).toEqual({ got });
      } else {
        seen.refused++;
        expect([code, isValid(input)]).toEqual(['invalid_input', false]);
        expect(new Set(issues.map(({ path }) => path)).size).toBe(issues.length);
        expect(JSON.stringify(issues)).not.toMatch(/does not match the schema|undefined/);
      }
    }),
  );
  expect(Math.min(seen.repaired, seen.refused)).toBeGreaterThan(20);
});

it('makes JSON or a failure of any result', () => {
  const everything = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withSparseArray: true,
    withNullPrototype: true,
    values: [
      fc.double(),
      fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) }),
      fc.constantFrom(null, undefined, true, Symbol('s'), Error('e')),
    ],
  });
  return check(
    fc.asyncProperty(everything, async (value) => {
      const result = await register({ execute: () => value }, { onError() {} }).execute();
      const text = JSON.stringify(result);
      expect(text).not.toMatch(/(?<!\\)\\ud[89a-f]/);
      expect(JSON.parse(text)).toEqual(
        isToolFailure(result) ? { ...result, isError: true } : withoutMinusZero(result),
      );
    }),
  );
});

function withoutMinusZero(value) {
  if (Array.isArray(value)) return value.map(withoutMinusZero);
  if (value && typeof value === 'object')
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withoutMinusZero(item)]),
    );
  return value === 0 ? 0 : value;
}
