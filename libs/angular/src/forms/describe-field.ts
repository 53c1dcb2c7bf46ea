import type { FieldState } from '@angular/forms/signals';
import type { FormField } from '#core/forms';
import { FIELD_HINT } from './webmcp-field.js';

/** Any node of a field tree. */
export type Field = (() => FieldState<unknown>) & { readonly [key: string]: Field | undefined };

export function describeField(field: Field): FormField {
  const state = field();
  const value = state.value();
  const elements = state.formFieldBindings().map((binding) => binding.element);
  // A property that is `undefined` has no field.
  const keys =
    typeof value === 'object' && value ? Object.keys(value).filter((key) => field[key]) : undefined;
  return {
    value,
    elements,
    bound: elements.length > 0,
    locked: state.hidden() || state.disabled() || state.readonly(),
    required: state.required(),
    min: state.min?.() as number | undefined,
    max: state.max?.() as number | undefined,
    minLength: state.minLength?.(),
    maxLength: state.maxLength?.(),
    patterns: state.pattern(),
    hint: state.metadata(FIELD_HINT)?.(),
    children: keys && new Map(keys.map((key) => [key, describeField(field[key]!)])),
  };
}
