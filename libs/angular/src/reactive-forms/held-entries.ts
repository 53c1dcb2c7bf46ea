// What a person has entered in a control with `updateOn: 'blur'` or `'submit'` is not in its value yet.
import {
  CheckboxControlValueAccessor,
  DefaultValueAccessor,
  RadioControlValueAccessor,
  SelectControlValueAccessor,
  SelectMultipleControlValueAccessor,
  type AbstractControl,
} from '@angular/forms';
import { accessorOf, givesNumbers, valueOfChoice } from './bindings.js';

/** The text of each element after the person last changed it. */
const entries = new WeakMap<EventTarget, string>();

export function noteEntry({ target }: Event): void {
  entries.set(target!, (target as HTMLInputElement).value);
}

export function commitEntry(control: AbstractControl, element: Element): void {
  if (control.updateOn === 'change' || control.disabled) return;
  const focused = element.ownerDocument.activeElement!;
  // This reaches a custom control too.
  if (control.updateOn === 'blur' && element.contains(focused) && entries.delete(focused))
    focused.dispatchEvent(new Event('blur'));

  const entry = entries.get(element);
  entries.delete(element);
  if (entry === undefined || entry !== (element as HTMLInputElement).value) return;
  for (const value of shownIn(element)) {
    if (value === control.value) return;
    control.markAsDirty();
    control.setValue(value);
  }
}

/** The value that the element shows, if it is one of Angular's own controls. */
function shownIn(element: Element): [] | [unknown] {
  const accessor = accessorOf(element);
  const { value, checked, selectedOptions } = element as HTMLInputElement & HTMLSelectElement;
  const selected = (): unknown[] => [...selectedOptions].map(valueOfChoice);
  if (accessor instanceof CheckboxControlValueAccessor) return [checked];
  if (accessor instanceof RadioControlValueAccessor) return checked ? [accessor.value] : [];
  if (accessor instanceof SelectMultipleControlValueAccessor) return [selected()];
  if (accessor instanceof SelectControlValueAccessor) return [selected()[0]];
  if (givesNumbers(element)) return [value === '' ? null : +value];
  return accessor instanceof DefaultValueAccessor ? [value] : [];
}
