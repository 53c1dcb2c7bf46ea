import { toStandardJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { times } from '../collections';
import type { Workload } from './calling';

export function smallCall(readOnlyHint: boolean): Workload {
  const input = { query: 'green tea', limit: 10, sort: 'price' };
  return {
    tool: {
      annotations: { readOnlyHint },
      inputSchema: {
        type: 'object',
        properties: {
          query: { type: 'string', minLength: 1 },
          limit: { type: 'integer', minimum: 1, maximum: 100 },
          sort: { enum: ['newest', 'price'] },
        },
        required: ['query'],
      },
      execute: (received) => ({ received }),
    },
    input,
    expected: { received: input },
  };
}

const row = (id: number) => ({
  id,
  name: `Product ${id}`,
  price: (id % 400) / 4,
  inStock: id % 3 > 0,
  tags: ['tea', `shelf ${id % 7}`],
});

/** The rules of `largeInput`, in a library whose checks are closures that are built once. */
export const rowsInValibot = toStandardJsonSchema(
  v.object({
    rows: v.array(
      v.object({
        id: v.pipe(v.number(), v.integer(), v.minValue(0)),
        name: v.pipe(v.string(), v.minLength(1)),
        price: v.pipe(v.number(), v.minValue(0)),
        inStock: v.optional(v.boolean()),
        tags: v.optional(v.array(v.string())),
      }),
    ),
  }),
);

export function largeInput(count: number, inputSchema?: object): Workload {
  const input = { rows: times(count, row) };
  const total = ({ rows }: typeof input) => ({
    count: rows.length,
    price: rows.reduce((sum, { price }) => sum + price, 0),
  });
  const items = {
    type: 'object',
    properties: {
      id: { type: 'integer', minimum: 0 },
      name: { type: 'string', minLength: 1 },
      price: { type: 'number', minimum: 0 },
      inStock: { type: 'boolean' },
      tags: { type: 'array', items: { type: 'string' } },
    },
    required: ['id', 'name', 'price'],
  };
  return {
    tool: {
      inputSchema: inputSchema ?? {
        type: 'object',
        properties: { rows: { type: 'array', items } },
        required: ['rows'],
      },
      execute: total,
    },
    input,
    expected: total(input),
  };
}

export function largeResult(count: number): Workload {
  const expected = { rows: times(count, row) };
  return {
    tool: {
      annotations: { readOnlyHint: true },
      inputSchema: { type: 'object' },
      execute: () => expected,
    },
    input: {},
    expected,
  };
}
