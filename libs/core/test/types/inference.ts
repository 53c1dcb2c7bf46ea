import { type } from 'arktype';
import { expectTypeOf } from 'expect-type';
import { of } from 'rxjs';
import * as v from 'valibot';
import {
  createToolRuntime,
  defineTool,
  isToolFailure,
  ToolError,
  type AnyTool,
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

// Lists that are known only at run time, `nullable`, and defaults that may be none.
declare const options: string[];
declare const maybe: number | undefined;
defineTool({
  ...info,
  inputSchema: {
    type: 'object',
    properties: {
      listed: { type: 'string', enum: options },
      titled: { type: 'string', oneOf: options.map((each) => ({ const: each })) },
      side: { enum: options as ('left' | 'right')[] },
      note: { type: 'string', nullable: true },
      size: { type: 'number', default: maybe },
      unit: { $ref: '#/$defs/unit' },
    },
    required: ['listed', 'titled', 'side', 'note'],
    $defs: { unit: { enum: ['cm', 'in'], default: 'cm' } },
  },
  execute(input) {
    expectTypeOf(input.listed).toEqualTypeOf<string>();
    expectTypeOf(input.titled).toEqualTypeOf<string>();
    expectTypeOf(input.side).toEqualTypeOf<'left' | 'right'>();
    expectTypeOf(input.note).toEqualTypeOf<string | null>();
    expectTypeOf(input.size).toEqualTypeOf<number | undefined>();
    expectTypeOf(input.unit).toEqualTypeOf<'cm' | 'in'>();
  },
});

// A list of tools may stand in a variable.
const byWord = defineTool({ ...info, inputSchema: z.object({ word: z.string() }), execute() {} });
const byId = defineTool({ ...info, inputSchema: z.object({ id: z.number() }), execute() {} });
const tools = [byWord, byId];
createToolRuntime({ tools });
createToolRuntime({ tools: [byWord, ...(maybe ? [byId] : [])] });
for (const tool of tools as AnyTool[]) createToolRuntime().register(tool);
// @ts-expect-error Each is still a tool.
createToolRuntime({ tools: options });

// A result's literal stays one.
const state = z.object({ state: z.enum(['on', 'off']) });
defineTool({ ...info, outputSchema: state, execute: () => ({ state: 'on' }) });
defineTool({ ...info, outputSchema: state, execute: async (_input) => ({ state: 'on' }) });
defineTool({ ...info, outputSchema: { enum: ['on', 'off'] }, execute: () => 'on' });
// @ts-expect-error It is no choice.
defineTool({ ...info, outputSchema: state, execute: () => ({ state: 'dim' }) });
