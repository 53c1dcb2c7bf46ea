import { isObject, setOwn, type JsonObject } from '../../schema/json.js';
import type { Outline } from './outline.js';

/** The schema of each entry, if these keywords describe an object that takes any key. */
export function entriesOf(declared: JsonObject, isInFormSchema: unknown): JsonObject | undefined {
  const { type, additionalProperties = true } = declared;
  const isOpen = type ? /object/.test(`${type}`) : isInFormSchema;
  if (!isOpen || !additionalProperties) return undefined;
  return isObject(additionalProperties) ? additionalProperties : {};
}

/** Gives a group its schema. Returns notes for its description. */
export function outlineGroup(node: Outline): string[] {
  const children = [...node.children!];
  const offered = children.filter(([, child]) => child.schema);
  const { entry } = node;
  // An entry of no particular type has no schema of its own.
  const isAnything = entry?.isAllowed && !Object.keys(entry.declared).length;
  const entries = entry?.schema ?? (isAnything ? {} : undefined);
  if (!entries) node.entry = undefined;
  if (!entries && !offered.length && node.path.length) return [];

  const canClear =
    /null/.test(`${node.declared['type']}`) && children.every(([, child]) => child.isWhole);
  const type = canClear && node.path.length ? ['object', 'null'] : 'object';
  const properties = Object.fromEntries(offered.map(([key, child]) => [key, child.schema]));
  node.schema = { type, properties, additionalProperties: false };
  if (!entries) return [];

  const orNull = (schema: unknown): JsonObject => ({ anyOf: [schema, { type: 'null' }] });
  for (const [key, child] of offered)
    if (child.isWhole) setOwn(properties, key, orNull(child.schema));
  node.schema['additionalProperties'] = orNull(entries);
  const { propertyNames } = node.declared;
  if (propertyNames) node.schema['propertyNames'] = propertyNames;
  return ['Entries are merged; null removes one.'];
}
