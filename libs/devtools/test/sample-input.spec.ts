import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import * as fc from 'fast-check';
import { parametersOf } from '../src/schema/parameters.js';
import { sampleInput } from '../src/schema/sample-input.js';

const ajv = addFormats(new Ajv({ strict: false }));
const shown = (schema: unknown, fields: 'needed' | 'all'): unknown =>
  JSON.parse(JSON.stringify(sampleInput(schema, fields)));

test.each([
  { type: 'string', minLength: 3 },
  ...['date', 'date-time', 'time', 'email', 'uri', 'uuid'].map((format) => ({
    type: 'string',
    format,
  })),
  { type: 'integer', exclusiveMinimum: 0 },
  { type: 'integer', maximum: -2.5 },
  { type: 'integer', minimum: 7, multipleOf: 5 },
  { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: ['null', 'boolean'] },
  { type: 'string', default: null },
  { enum: ['small', 'large'] },
  { oneOf: [{ const: 'a', title: 'A' }, { const: 'b' }] },
  { type: 'array', minItems: 2, items: { $ref: '#/$defs/node' } },
  { type: 'array', maxItems: 0, items: { type: 'string' } },
  { type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }], minItems: 2 },
  {
    allOf: [{ $ref: '#/$defs/node' }, { properties: { b: { type: 'boolean' } }, required: ['b'] }],
  },
])('meets %j', (value) => {
  const node = {
    type: 'object',
    properties: { id: { type: 'integer' }, next: { $ref: '#/$defs/node' } },
    required: ['id'],
  };
  const schema = { type: 'object', properties: { value }, required: ['value'], $defs: { node } };
  for (const fields of ['needed', 'all'] as const) {
    ajv.validate(schema, shown(schema, fields));
    expect(ajv.errors).toBeNull();
  }
});

test('needed fields are the required ones and those with a default', () => {
  const schema = {
    properties: { q: { examples: ['tea'] }, sort: { default: 'price' }, page: { type: 'integer' } },
    required: ['q'],
  };
  expect(shown(schema, 'needed')).toEqual({ q: 'tea', sort: 'price' });
  expect(shown(schema, 'all')).toEqual({ q: 'tea', sort: 'price', page: 0 });
});

test('stays small for a schema that asks for billions of values', () => {
  const list = (items: object): object => ({ type: 'array', minItems: 1e6, items });
  const schema = { properties: { a: list(list(list({ type: 'integer' }))) } };
  expect(JSON.stringify(sampleInput(schema, 'all')).length).toBeLessThan(2000);
});

test('the browser accepts nonsense as a schema, so nonsense must not throw', () => {
  const keyword = fc.constantFrom(
    ...['type', 'properties', 'items', 'prefixItems', 'anyOf', 'allOf', '$ref', 'required'],
    ...['minItems', 'maxItems', 'minLength', 'multipleOf', 'enum', 'description'],
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(keyword, tie('value'), { maxKeys: 5, noNullPrototype: true }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('object', 'array', 'integer', '#', '#/items', '#/a/b', -1, 2.5, null, true),
      tie('schema'),
      fc.array(tie('value'), { maxLength: 2 }),
    ),
  }));
  fc.assert(
    fc.property(schema, (nonsense) => {
      expect(shown(nonsense, 'all')).toEqual(expect.any(Object));
      expect(() => parametersOf(nonsense)).not.toThrow();
    }),
    { numRuns: 2000 },
  );
});
