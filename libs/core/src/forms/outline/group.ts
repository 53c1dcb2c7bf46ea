import { isObject, type JsonObject } from '../../schema/json.js';
import type { Outline } from './outline.js';

/** The schema of each entry, if these keywords describe an object that takes any key. */
export function entriesOf(declared: JsonObject, isInFormSchema: unknown): JsonObject | undefined {
  const { type, additionalProperties = true } = declared;
  const isOpen = type ? /object/.test(`${type}`) : isInFormSchema;
  if (!isOpen || !additionalProperties) return undefined;
  return isObject(additionalProperties) ? additionalProperties : {};
}

/** Gives a group its schema. */
export function outlineGroup(node: Outline): void {
  const children = [...node.children!];
  const offered = children.filter(([, child]) => child.schema);
  const { entry } = node;
  // An entry of no particular type has no schema of its own.
  const isAnything = entry?.isAllowed && !Object.keys(entry.declared).length;
  const entries = entry?.schema ?? (isAnything ? {} : undefined);
  if (!entries) node.entry = undefined;
  if (!entries && !offered.length && node.path.length) return;

  const canClear =
    /null/.test(`${node.declared['type']}`) && children.every(([, child]) => child.isWhole);
  const type = canClear && node.path.length ? ['object', 'null'] : 'object';
  const properties = Object.fromEntries(offered.map(([key, child]) => [key, child.schema]));
  node.schema = entries
    ? { type, additionalProperties: entries }
    : { type, properties, additionalProperties: false };
}
