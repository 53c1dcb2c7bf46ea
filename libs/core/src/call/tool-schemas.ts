import { publishedInput, standardOf, toJsonSchema } from '../definition/publish.js';
import type { AnyTool } from '../definition/tool.js';
import type { ToolEntry } from '../registration/entry.js';
import { compile, type CompiledSchema } from '../schema/compile.js';
import { refuseMixedSchema } from '../schema/mixed-schema.js';

export interface ToolSchemas {
  input: CompiledSchema;
  output: CompiledSchema | undefined;
}

/** Throws if one of the tool's schemas is broken. */
export function compileSchemas(tool: AnyTool): ToolSchemas {
  if (!standardOf(tool.inputSchema)) refuseMixedSchema(tool.inputSchema);
  const output = toJsonSchema(tool.outputSchema, 'output');
  return {
    // A Standard Schema applies its own defaults.
    input: standardOf(tool.inputSchema)
      ? compile(publishedInput(tool), false)
      : compile(tool.inputSchema ?? tool.jsonSchema ?? { type: 'object' }, true),
    output: output && compile(output, false),
  };
}

export function failIfBroken(entry: ToolEntry): void {
  try {
    if (entry.offer) compileSchemas(entry.tool!);
  } catch (error) {
    entry.fail(error);
  }
}
