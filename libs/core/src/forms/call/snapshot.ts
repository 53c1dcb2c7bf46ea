import { toJson } from '../../call/to-json.js';
import type { Outline } from '../outline/outline.js';
import { fieldsIn } from './paths.js';

/** Equal for values with equal content: an object may be changed in place, or be new at each read. */
export function fingerprint(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  try {
    return JSON.stringify(toJson(value));
  } catch {
    return value;
  }
}

/** What the form holds, and what its controls show, which it may not have taken over yet. */
export function snapshot(form: Outline): unknown[] {
  return [...fieldsIn(form)].flatMap(({ field, children, elements }) =>
    children
      ? children.size
      : [
          fingerprint(field.value),
          ...(elements as HTMLInputElement[]).flatMap(({ value, checked }) => [value, checked]),
        ],
  );
}

export function isSameSnapshot(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((part, index) => Object.is(part, other[index]));
}
