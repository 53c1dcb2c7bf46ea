import {
  FormControl,
  type AbstractControl,
  type ValidationErrors,
  type ValidatorFn,
} from '@angular/forms';
import type { FormField } from '#core/forms/port';
import { givesNumbers, type Bindings } from './bindings.js';

type Limits = Omit<FormField, 'value'>;

const knownLimits = new WeakMap<ValidatorFn, Limits>();

/** Validators are opaque functions, but each names its limit when it is given a value beyond it. */
function probe(validator: ValidatorFn): Limits {
  const errors: ValidationErrors = {};
  for (const value of [null, -Infinity, Infinity, '\0', { length: Infinity }]) {
    try {
      Object.assign(errors, validator(new FormControl(value)));
    } catch {
      // A custom validator may expect its own control.
    }
  }
  const pattern: string | undefined = errors['pattern']?.requiredPattern;
  const [, source = pattern, flags] = /^\/(.*)\/(\w*)$/s.exec(pattern ?? '') ?? [];
  return {
    required: 'required' in errors,
    min: errors['min']?.min,
    max: errors['max']?.max,
    minLength: errors['minlength']?.requiredLength,
    maxLength: errors['maxlength']?.requiredLength,
    patterns: source ? [new RegExp(source, flags)] : undefined,
    format: errors['email'] === true ? 'email' : undefined,
  };
}

export function childrenOf(control: AbstractControl): Record<string, AbstractControl> | undefined {
  return (control as { controls?: Record<string, AbstractControl> }).controls;
}

export function describeControl(control: AbstractControl, bindings: Bindings): FormField {
  const { validator } = control;
  if (validator && !knownLimits.has(validator)) knownLimits.set(validator, probe(validator));
  const controls = childrenOf(control);
  const elements = bindings.get(control);
  return Object.assign({}, validator && knownLimits.get(validator), {
    value: control.getRawValue(),
    bound: true,
    locked: control.disabled,
    elements,
    type: elements?.some(givesNumbers) ? 'number' : undefined,
    children:
      controls &&
      new Map(
        Object.entries(controls).map(([key, child]) => [key, describeControl(child, bindings)]),
      ),
  });
}
