import { type } from 'arktype';
import { expectTypeOf } from 'expect-type';
import { of } from 'rxjs';
import * as v from 'valibot';
import {
  createToolRuntime,
  defineTool,
  isToolFailure,
  ToolError,
  type ToolAnnotations,
} from 'webmcp-adapters';
import type { WebMCP } from 'webmcp-types';
import { z } from 'zod';

const info = { name: 'act', description: 'Acts.' };

// JSON Schema: a property with a default is not optional, at any depth.
defineTool({
  ...info,
  inputSchema: {
    type: 'object',
    properties: {
      query: { type: 'string' },
      sort: { enum: ['newest', 'price'], default: 'newest' },
      page: { type: 'integer' },
      limit: { type: 'number', default: null },
      cursor: { type: ['string', 'null'], default: null },
      rows: {
        type: 'array',
        items: { type: 'object', properties: { qty: { type: 'number', default: 1 } } },
      },
      place: { $ref: '#/$defs/place' },
    },
    required: ['query', 'rows', 'place'],
    $defs: { place: { type: 'object', properties: { floor: { type: 'number', default: 0 } } } },
  },
  confirm: ({ query }) => query,
  execute(input, { signal }) {
    expectTypeOf(input.query).toEqualTypeOf<string>();
    expectTypeOf(input.sort).toEqualTypeOf<'newest' | 'price'>();
    expectTypeOf(input.page).toEqualTypeOf<number | undefined>();
    expectTypeOf(input.limit).toEqualTypeOf<number | undefined>();
    expectTypeOf(input.cursor).toEqualTypeOf<string | null>();
    expectTypeOf(input.rows[0]!.qty).toEqualTypeOf<number>();
    expectTypeOf(input.place.floor).toEqualTypeOf<number>();
    expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
    // @ts-expect-error The schema has no such property.
    return input.typo;
  },
});

// Without a schema, nothing is known, and nothing is `any`.
defineTool({
  ...info,
  execute: (input) => expectTypeOf(input).toEqualTypeOf<Record<string, unknown>>(),
});

// A Standard Schema gives its output type, and each tool in a list keeps its own.
createToolRuntime({
  tools: [
    {
      ...info,
      inputSchema: z.object({ n: z.string().transform(Number) }),
      execute: (input) => expectTypeOf(input).toEqualTypeOf<{ n: number }>(),
    },
    {
      ...info,
      inputSchema: v.object({ word: v.optional(v.string(), 'hi') }),
      execute: ({ word }) => expectTypeOf(word).toEqualTypeOf<string>(),
    },
    {
      ...info,
      inputSchema: type({ on: 'boolean' }),
      execute: ({ on }) => expectTypeOf(on).toEqualTypeOf<boolean>(),
    },
    {
      ...info,
      inputSchema: { type: 'object', properties: { id: { type: 'number' } }, required: ['id'] },
      // @ts-expect-error The schema says number.
      execute: ({ id }: { id: string }) => id,
    },
    defineTool({ ...info, inputSchema: z.object({ a: z.number() }), execute: ({ a }) => a }),
  ],
});

// A result is checked against `outputSchema`.
const outputSchema = {
  type: 'object',
  properties: { total: { type: 'number' } },
  required: ['total'],
} as const;
defineTool({ ...info, outputSchema, execute: async () => ({ total: 1 }) });
defineTool({ ...info, outputSchema, execute: () => of({ total: 1 }) });
defineTool({ ...info, outputSchema, execute: () => new ToolError('No.') });
// @ts-expect-error `total` is a number.
defineTool({ ...info, outputSchema, execute: () => ({ total: '1' }) });
// @ts-expect-error The same for an Observable.
defineTool({ ...info, outputSchema, execute: () => of({ total: '1' }) });
// @ts-expect-error The same for a Standard Schema.
defineTool({ ...info, outputSchema: z.object({ total: z.number() }), execute: async () => ({}) });

// @ts-expect-error A tool needs a description.
defineTool({ name: 'act', execute() {} });
// @ts-expect-error There is no such annotation.
defineTool({ ...info, annotations: { readonly: true }, execute() {} });

expectTypeOf<ToolAnnotations>().toEqualTypeOf<WebMCP.ToolAnnotations>();

const result = await createToolRuntime()
  .register({ ...info, execute() {} })
  .execute();
expectTypeOf(result).toBeUnknown();
if (isToolFailure(result)) expectTypeOf(result.error).toBeString();
