import { childPointer } from '../../schema/issues.js';
import { setOwn, type JsonObject } from '../../schema/json.js';
import type { Outline } from '../outline/outline.js';
import type { Path } from '../port.js';

export function toPointer(path: Path): string {
  return path.reduce(childPointer, '');
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as JsonObject | undefined)?.[key], value);
}

/** A copy with one value replaced. Everything off the path keeps its identity. */
export function withValueAt(outer: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(outer) ? [...outer] : { ...(outer as object) }) as JsonObject;
  setOwn(copy, key, withValueAt(copy[key], rest, value));
  return copy;
}

/** The field and every field in it. */
export function* fieldsIn(node: Outline): Generator<Outline> {
  yield node;
  for (const child of node.children?.values() ?? []) yield* fieldsIn(child);
}
