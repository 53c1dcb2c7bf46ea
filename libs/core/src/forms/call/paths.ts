import { childPointer } from '../../schema/issues.js';
import { setOwn, type JsonObject } from '../../schema/json.js';
import type { Outline } from '../outline/outline.js';
import type { Path, Write } from '../port.js';

export function toPointer(path: Path): string {
  return path.reduce(childPointer, '');
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as JsonObject | undefined)?.[key], value);
}

/** `undefined` removes the key. */
export function assign(target: JsonObject, key: string, value: unknown): void {
  if (value === undefined) delete target[key];
  else setOwn(target, key, value);
}

/** A copy with these values replaced. Everything off their paths keeps its identity. */
export function withValues(root: unknown, writes: readonly Write[]): unknown {
  const copies = new Set<unknown>();
  function put(outer: unknown, [key, ...rest]: Path, value: unknown): unknown {
    if (key === undefined) return value;
    const copy = (
      copies.has(outer) ? outer : Array.isArray(outer) ? [...outer] : { ...(outer as object) }
    ) as JsonObject;
    copies.add(copy);
    assign(copy, key, put(copy[key], rest, value));
    return copy;
  }
  return writes.reduce((outer, [path, value]) => put(outer, path, value), root);
}

/** The field and every field in it. */
export function* fieldsIn(node: Outline): Generator<Outline> {
  yield node;
  for (const child of node.children?.values() ?? []) yield* fieldsIn(child);
}

export function fieldAt(root: Outline, path: Path): Outline | undefined {
  return path.reduce<Outline | undefined>((node, key) => node?.children?.get(key), root);
}
