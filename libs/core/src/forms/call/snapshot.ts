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

/** What the form holds. */
export function snapshot(form: Outline): unknown[] {
  return [...fieldsIn(form)].map(({ field, children }) =>
    children ? children.size : fingerprint(field.value),
  );
}

/** Whether the person used a control during `work`. The form may not have taken that over yet. */
export async function isEditedDuring(form: Outline, work: () => Promise<void>): Promise<boolean> {
  const controls = [...fieldsIn(form)].flatMap(({ elements }) => elements);
  let isEdited = false;
  const onInput = (): void => void (isEdited = true);
  for (const control of controls) control.addEventListener('input', onInput);
  try {
    await work();
  } finally {
    for (const control of controls) control.removeEventListener('input', onInput);
  }
  return isEdited;
}

export function isSameSnapshot(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((part, index) => Object.is(part, other[index]));
}
