import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { AnyTool, ToolInfo } from './tool.js';

/** A tool as the browser sees it. */
export interface Descriptor extends ToolInfo {
  inputSchema?: object;
  outputSchema?: object;
}

type Standard = StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>;

export function standardOf(schema: unknown): Standard | undefined {
  return (schema as StandardSchemaV1 | undefined)?.['~standard'];
}

const converted = { input: new WeakMap<object, object>(), output: new WeakMap<object, object>() };

/** The JSON Schema for a schema of either kind. Throws if it has none. */
export function toJsonSchema(schema: unknown, side: 'input' | 'output'): object | undefined {
  const standard = standardOf(schema);
  const cache = converted[side];
  if (standard && !cache.has(schema as object)) {
    try {
      cache.set(schema as object, standard.jsonSchema![side]({ target: 'draft-2020-12' }));
    } catch (cause) {
      const reason = standard.jsonSchema ? cause : standard.vendor;
      throw Error(
        `its ${side}Schema has no JSON form (${reason}); pass one as ${side === 'input' ? 'json' : side}Schema`,
        {
          cause,
        },
      );
    }
  }
  return (standard ? cache.get(schema as object) : schema) as object | undefined;
}

export function publishedInput(tool: AnyTool): object | undefined {
  return tool.jsonSchema ?? toJsonSchema(tool.inputSchema, 'input');
}

export function publish(tool: AnyTool): Descriptor {
  const output = toJsonSchema(tool.outputSchema, 'output');
  return {
    name: tool.name,
    // Chromium 156 empties a text that holds half of a surrogate pair.
    title: tool.title?.toWellFormed(),
    description: tool.description?.toWellFormed(),
    annotations: tool.annotations,
    inputSchema: publishedInput(tool),
    outputSchema: output && {
      anyOf: [
        // Its pointers move down with it, unless an `$id` anchors them.
        '$id' in output
          ? output
          : JSON.parse(JSON.stringify(output).replace(/"\$ref":"#(?=[/"])/g, '$&/anyOf/0')),
        { type: 'object', required: ['isError', 'code', 'error'] },
      ],
    },
  };
}
