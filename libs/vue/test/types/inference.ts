import { type } from 'arktype';
import { expectTypeOf } from 'expect-type';
import { computed, createApp, reactive, ref } from 'vue';
import type { ToolStatus } from 'webmcp-adapters';
import { createWebMCP, defineTool, useWebMCP, useWebMCPForm } from 'webmcp-adapters/vue';
import { z } from 'zod';

const info = { name: 'act', description: 'Acts.' };
const byId = { type: 'object', properties: { id: { type: 'number' } }, required: ['id'] } as const;
const byName = z.object({ name: z.string() });

const { status } = useWebMCP({
  name: ref('act'),
  description: () => 'Acts.',
  enabled: computed(() => true),
  inputSchema: { type: 'object', properties: { size: { enum: ['s', 'm'], default: 's' } } },
  execute: ({ size }) => expectTypeOf(size).toEqualTypeOf<'s' | 'm'>(),
});
expectTypeOf(status.value).toEqualTypeOf<ToolStatus>();
// @ts-expect-error The state is read-only.
status.value = 'error';

// A schema keeps its type in a ref or a getter, and an ArkType schema is no getter.
useWebMCP({ ...info, inputSchema: () => byId, execute: ({ id }) => expectTypeOf(id).toBeNumber() });
useWebMCP({
  ...info,
  inputSchema: computed(() => byName),
  execute: ({ name }) => expectTypeOf(name).toBeString(),
});
useWebMCP({
  ...info,
  inputSchema: type({ on: 'boolean' }),
  execute: ({ on }) => expectTypeOf(on).toBeBoolean(),
});

useWebMCP({
  ...defineTool({ ...info, inputSchema: byId, execute: ({ id }) => id }),
  enabled: () => true,
});
useWebMCP({
  ...info,
  execute: async () => 1,
  formatOutput: (result) => expectTypeOf(result).toBeNumber(),
});
useWebMCP({
  ...info,
  outputSchema: z.object({ on: z.literal('yes') }),
  execute: () => ({ on: 'yes' }),
});
// @ts-expect-error The result misses the output schema.
useWebMCP({ ...info, outputSchema: byId, execute: () => ({ id: 'x' }) });

createApp({}).use(
  createWebMCP({
    tools: [
      { ...info, inputSchema: byName, execute: ({ name }) => expectTypeOf(name).toBeString() },
      // @ts-expect-error That is the other tool's property.
      { ...info, inputSchema: byId, execute: ({ name }) => name },
    ],
  }),
);

// `submit` gets the schema's output, and paths are the model's.
const schema = z.object({ age: z.string().transform(Number) });
useWebMCPForm(ref({ age: '' }), {
  ...info,
  schema,
  readBack: ['age'],
  submit: ({ age }) => expectTypeOf(age).toBeNumber(),
});
// @ts-expect-error There is no such field.
useWebMCPForm(reactive({ age: '' }), { ...info, schema, readBack: ['name'] });
