import type { FieldState } from '@angular/forms/signals';
import type { FormField } from '#core/forms/port';
import { FIELD_HINT } from './webmcp-field.js';

/** Any node of a field tree. */
export type Field = (() => FieldState<unknown>) & { readonly [key: string]: Field | undefined };

export function childrenOf(field: Field): [string, Field][] {
  const value = field().value();
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  // A property that is `undefined` has no field.
  return keys.filter((key) => field[key]).map((key) => [key, field[key]!]);
}

export function describeField(field: Field): FormField {
  const state = field();
  const value = state.value();
  const elements = state.formFieldBindings().map((binding) => binding.element);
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
    children: new Map(childrenOf(field).map(([key, child]) => [key, describeField(child)])),
  };
}
