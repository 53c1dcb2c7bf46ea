// A second kind of input, unlike the flat ones that the targets use: references, a union, formats.
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import * as z from 'zod';
import { times } from '../collections';
import type { Workload } from './calling';

const AIRPORT = /^[A-Z]{3}$/;
const CABINS = ['economy', 'business'] as const;

const closed = (properties: object) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

const jsonSchema = {
  type: 'object',
  properties: {
    email: { type: 'string', format: 'email' },
    insured: { type: 'boolean' },
    note: { type: 'string' },
    legs: {
      type: 'array',
      items: { anyOf: [{ $ref: '#/$defs/flight' }, { $ref: '#/$defs/stay' }] },
    },
  },
  required: ['email', 'insured', 'legs'],
  $defs: {
    flight: closed({
      kind: { const: 'flight' },
      to: { type: 'string', pattern: AIRPORT.source },
      cabin: { enum: CABINS },
    }),
    stay: closed({ kind: { const: 'stay' }, nights: { type: 'integer', minimum: 1 } }),
  },
};

export const standardSchemas = {
  zod: z.object({
    email: z.email(),
    insured: z.boolean(),
    note: z.string().optional(),
    legs: z.array(
      z.discriminatedUnion('kind', [
        z.object({
          kind: z.literal('flight'),
          to: z.string().regex(AIRPORT),
          cabin: z.enum(CABINS),
        }),
        z.object({ kind: z.literal('stay'), nights: z.int().min(1) }),
      ]),
    ),
  }),
  valibot: toStandardJsonSchema(
    v.object({
      email: v.pipe(v.string(), v.email()),
      insured: v.boolean(),
      note: v.optional(v.string()),
      legs: v.array(
        v.variant('kind', [
          v.object({
            kind: v.literal('flight'),
            to: v.pipe(v.string(), v.regex(AIRPORT)),
            cabin: v.picklist(CABINS),
          }),
          v.object({
            kind: v.literal('stay'),
            nights: v.pipe(v.number(), v.integer(), v.minValue(1)),
          }),
        ]),
      ),
    }),
  ),
  arktype: type({
    email: 'string.email',
    insured: 'boolean',
    'note?': 'string',
    legs: type({ kind: "'flight'", to: AIRPORT, cabin: type.enumerated(...CABINS) })
      .or({ kind: "'stay'", nights: 'number.integer >= 1' })
      .array(),
  }),
};

const legs = (cabin: string, nights: unknown): object[] =>
  times(20, (index) =>
    index % 2 ? { kind: 'stay', nights } : { kind: 'flight', to: 'LIS', cabin },
  );

const right = { email: 'traveller@example.com', insured: true, legs: legs('economy', 2) };

export function trip(inputSchema: object = jsonSchema): Workload {
  return {
    tool: { annotations: { readOnlyHint: true }, inputSchema, execute: (input) => input },
    input: right,
    expected: right,
  };
}

export const repairedTrip: Workload = {
  ...trip(),
  input: { ...right, insured: 'True', note: null, legs: JSON.stringify(legs('Economy', '2')) },
};

export const refusedTrip: Workload = {
  ...trip(),
  input: { ...right, legs: [...right.legs.slice(1), { kind: 'stay', nights: 0 }], email: 'none' },
  summarize: (result) => ({
    isError: (result as { isError?: boolean }).isError,
    namesBoth: ['/email', '/legs/19/nights'].every((path) => JSON.stringify(result).includes(path)),
  }),
  expected: { isError: true, namesBoth: true },
};
