import { sampleNumber, sampleText } from './sample-scalar.js';
import {
  branchesOf,
  isNode,
  listOf,
  partsOf,
  propertiesOf,
  type SchemaNode,
} from './schema-node.js';

/** Keeps the text fit for an editor, whatever the schema. */
const MAX_VALUES = 500;

/** `needed` is what is required, and what has a default. */
export type Fields = 'needed' | 'all';

function firstBranch(node: SchemaNode): unknown[] {
  const branches = branchesOf(node).filter(isNode);
  return [branches.find((branch) => branch['type'] !== 'null') ?? branches[0]];
}

function suggestionOf(schema: SchemaNode): unknown {
  if ('const' in schema) return schema['const'];
  const choices = [schema['default'], ...listOf(schema['examples']), ...listOf(schema['enum'])];
  return choices.find((choice) => choice !== undefined && choice !== null);
}

function typeOf(schema: SchemaNode): unknown {
  const types = [schema['type'] ?? []].flat();
  if (types.length) return types.find((type) => type !== 'null') ?? 'null';
  return schema['properties'] ? 'object' : schema['items'] ? 'array' : 'string';
}

/** Input to start editing from. It meets the schema's limits, but not its patterns. */
export function sampleInput(root: unknown, fields: Fields): object {
  let budget = MAX_VALUES;

  /** Nothing for a value that contains itself. */
  function sample(node: unknown, ancestors: readonly SchemaNode[]): unknown {
    const parts = partsOf(node, root, firstBranch);
    if (budget-- <= 0 || parts.some((part) => ancestors.includes(part))) return undefined;
    const schema: SchemaNode = Object.assign({}, ...parts.toReversed());
    const suggestion = suggestionOf(schema);
    if (suggestion !== undefined) return suggestion;

    const type = typeOf(schema);
    const containers = parts.filter(
      (part) => part['properties'] || part['items'] || part['prefixItems'],
    );
    const inside = (child: unknown): unknown => sample(child, [...ancestors, ...containers]);
    if (type === 'object') return sampleObject(parts, inside);
    if (type === 'array') return sampleArray(schema, inside);
    if (type === 'number' || type === 'integer') return sampleNumber(schema, type === 'integer');
    return type === 'boolean' ? false : type === 'null' ? null : sampleText(schema);
  }

  function sampleObject(parts: SchemaNode[], inside: (child: unknown) => unknown): object {
    const required = parts.flatMap((part) => listOf(part['required']));
    const isWanted = ([name, child]: [string, unknown]): boolean =>
      fields === 'all' ||
      required.includes(name) ||
      partsOf(child, root, firstBranch).some((part) => (part['default'] ?? null) !== null);
    const entries = parts.flatMap(propertiesOf).filter(isWanted);
    return Object.fromEntries(entries.map(([name, child]) => [name, inside(child)]));
  }

  function sampleArray(schema: SchemaNode, inside: (child: unknown) => unknown): unknown[] {
    const tuple = [...listOf(schema['prefixItems']), ...listOf(schema['items'])];
    const wanted = Math.max(tuple.length, Number(schema['minItems']) || 1);
    const length = Math.min(wanted, Number(schema['maxItems'] ?? wanted), MAX_VALUES);
    const items = Array.from({ length }, (_, index) => inside(tuple[index] ?? schema['items']));
    return items.filter((item) => item !== undefined);
  }

  const input = sample(root, []);
  return isNode(input) ? input : {};
}
