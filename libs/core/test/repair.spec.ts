import { issuesOf, object, send } from './run.js';

const [number, integer, boolean, string] = ['number', 'integer', 'boolean', 'string'].map(
  (type) => ({ type }),
);
const filter = object({ open: boolean });

/** The same property in each place that a schema can put it. */
const places = {
  'at the top': [(schema) => object({ v: schema }), (v) => ({ v }), '/v'],
  'in a list': [
    (schema) => object({ list: { type: 'array', items: object({ v: schema }) } }),
    (v) => ({ list: [{ v }] }),
    '/list/0/v',
  ],
  'behind $ref': [
    (schema) =>
      object(
        { a: { $ref: '#/$defs/a' } },
        { $defs: { a: object({ v: { $ref: '#/$defs/v' } }), v: schema } },
      ),
    (v) => ({ a: { v } }),
    '/a/v',
  ],
  'in a nullable union': [
    (schema) => object({ a: { anyOf: [object({ v: schema }), { type: 'null' }] } }),
    (v) => ({ a: { v } }),
    '/a/v',
  ],
  'in a discriminated union': [
    (schema) => ({
      oneOf: [
        object({ v: string, kind: { const: 'x' } }),
        object({ v: schema, kind: { const: 'y' } }),
      ],
    }),
    (v) => ({ kind: 'y', v }),
    '/v',
  ],
  'in allOf and then': [
    (schema) => ({ allOf: [{ if: { required: ['on'] }, then: object({ v: schema }) }] }),
    (v) => ({ on: 1, v }),
    '/v',
  ],
};

describe.each(Object.entries(places))('%s', (_, [wrapSchema, wrap, path]) => {
  it.each([
    [number, '3', 3],
    [number, ' 2.5 ', 2.5],
    [number, '-1e3', -1000],
    [integer, '2.0', 2],
    [boolean, 'true', true],
    [boolean, 'False', false],
    [filter, '{"open":"true"}', { open: true }],
    [{ type: 'array', items: integer }, ' [1, "2"]', [1, 2]],
    [{ enum: ['Newest', 'price'] }, 'NEWEST', 'Newest'],
    [{ enum: [1, 2] }, '2', 2],
    [{ type: ['number', 'null'] }, null, null],
    [{ type: ['number', 'string'] }, '3', '3'],
    [string, '{"a":1}', '{"a":1}'],
    [integer, null, undefined],
    [{ ...integer, default: 5 }, null, 5],
    [{ ...integer, default: 5 }, undefined, 5],
    [{ ...integer, default: null }, undefined, undefined],
    [{ type: ['integer', 'null'], default: null }, undefined, null],
    [{ ...object({ n: { default: 1 } }), default: {} }, undefined, { n: 1 }],
  ])('%j takes %j as %j', async (schema, sent, expected) => {
    expect(await send(wrapSchema(schema), wrap(sent))).toEqual({ got: wrap(expected) });
  });

  it.each([
    [number, '', 'must be a number, not the text ""'],
    [number, '1,5', 'must be a number, not the text "1,5"'],
    [number, '0x10', 'not the text "0x10"'],
    [number, '3 items', 'not the text "3 items"'],
    [number, '1e999', 'must be a number'],
    [integer, '9007199254740993', 'more digits than a number holds'],
    [number, '0.12345678901234567890', 'more digits'],
    [integer, 2.5, 'must be an integer, not 2.5'],
    [integer, '2.5', 'must be an integer, not 2.5'],
    [{ ...integer, maximum: 6 }, '99', 'must be at most 6'],
    [boolean, 'yes', 'send true or false'],
    [boolean, 1, 'must be a boolean, not 1'],
    [filter, '{open:', 'must be an object'],
    [filter, '{"id":9007199254740993}', 'must be an object'],
    [string, 5, 'must be a string, not 5'],
    [{ enum: ['ab', 'AB'] }, 'Ab', 'must be one of "ab", "AB"'],
    [{ ...string, format: 'date' }, '03/04/2027', 'must be a valid date, such as'],
  ])('%j refuses %j', async (schema, sent, cause) => {
    expect(issuesOf(await send(wrapSchema(schema), wrap(sent)))).toEqual({
      [path]: expect.stringContaining(cause),
    });
  });
});

it.each([undefined, null])('takes %p as no arguments', async (nothing) => {
  expect(await send(object({ n: { default: 1 } }), nothing)).toEqual({ got: { n: 1 } });
});

it('refuses null for a required property', async () => {
  expect(issuesOf(await send(object({ n: number }, { required: ['n'] }), { n: null }))).toEqual({
    '/n': 'must be a number, not null',
  });
});

it('picks a branch by a tag in another case', async () => {
  const schema = {
    anyOf: [
      object({ kind: { const: 'card' }, n: number }),
      object({ kind: { const: 'cash' }, n: boolean }),
    ],
  };
  expect(await send(schema, { kind: 'CARD', n: '1' })).toEqual({ got: { kind: 'card', n: 1 } });
});

it('does not guess between two repairs', async () => {
  const schema = { anyOf: [object({ a: number, b: string }), object({ a: string, b: number })] };
  expect(await send(schema, { a: '1', b: '2' })).toMatchObject({ code: 'invalid_input' });
});

it('repairs nothing with strictInput, but still applies defaults', async () => {
  const schema = object({ n: number, d: { default: 1 } });
  expect(await send(schema, { n: '1' }, { strictInput: true })).toMatchObject({
    code: 'invalid_input',
  });
  expect(await send(schema, {}, { strictInput: true })).toEqual({ got: { d: 1 } });
});

it("shares nothing with the caller's object, the schema or another call", async () => {
  const schema = object({ list: { default: [] }, n: number, inner: {} });
  const input = { n: '1', inner: {} };
  const execute = ({ list, inner }) => ((inner.seen = true), list.push(1));
  expect([await send(schema, input, { execute }), await send(schema, input, { execute })]).toEqual([
    1, 1,
  ]);
  expect([input, schema.properties.list]).toEqual([{ n: '1', inner: {} }, { default: [] }]);
});
