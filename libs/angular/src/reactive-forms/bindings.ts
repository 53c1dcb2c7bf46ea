import { DebugNode } from '@angular/core';
import {
  NgControl,
  NumberValueAccessor,
  RadioControlValueAccessor,
  RangeValueAccessor,
  SelectControlValueAccessor,
  SelectMultipleControlValueAccessor,
  type AbstractControl,
  type ControlValueAccessor,
} from '@angular/forms';

/** The elements that show each control. */
export type Bindings = Map<AbstractControl, Element[]>;

const directives = new WeakMap<Element, NgControl | null>();

/** `DebugNode` is the public way from an element to its injector, in production too. */
function directiveOf(element: Element): NgControl | null {
  if (!directives.has(element)) {
    const { injector } = new DebugNode(element);
    directives.set(element, injector.get(NgControl, null, { self: true, optional: true }));
  }
  return directives.get(element)!;
}

export function accessorOf(element: Element): ControlValueAccessor | null | undefined {
  return directiveOf(element)?.valueAccessor;
}

export function bindingsIn(host: Element | undefined): Bindings {
  const bindings: Bindings = new Map();
  // A bound name leaves no attribute, but every control's element has one of these classes.
  for (const element of host?.querySelectorAll('.ng-pristine,.ng-dirty') ?? []) {
    const control = directiveOf(element)?.control;
    if (control && !bindings.get(control)?.push(element)) bindings.set(control, [element]);
  }
  return bindings;
}

export function givesNumbers(element: Element): boolean {
  const accessor = accessorOf(element);
  return accessor instanceof NumberValueAccessor || accessor instanceof RangeValueAccessor;
}

/** What the control gets when a person picks this radio button or `<option>`. */
export function valueOfChoice(choice: Element): unknown {
  const accessor = accessorOf(choice.closest('select') ?? choice);
  const { value } = choice as HTMLOptionElement;
  if (accessor instanceof RadioControlValueAccessor) return accessor.value;
  const isMultiple = accessor instanceof SelectMultipleControlValueAccessor;
  if (!isMultiple && !(accessor instanceof SelectControlValueAccessor)) return value;

  // Only the accessor knows what an option stands for. A stand-in for it is asked, to change nothing.
  const standIn: SelectControlValueAccessor = Object.create(accessor);
  standIn.registerOnChange(() => {});
  standIn.onChange(isMultiple ? { selectedOptions: [choice] } : value);
  return isMultiple ? standIn.value[0] : standIn.value;
}
