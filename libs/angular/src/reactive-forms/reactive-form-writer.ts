// Loaded on demand, with the rest of what a call needs.
import { FormArray, type AbstractControl, type ValidationErrors } from '@angular/forms';
import type { Pipeline } from '#core';
import type { Path } from '#core/forms';
import {
  createFormPipeline,
  fieldsIn,
  submitEnclosingForm,
  withValueAt,
  wordError,
  type FormIssue,
  type Outline,
} from '#core/forms/call';
import { childrenOf } from './describe-control.js';
import { setRows } from './rows.js';

function wordErrors(node: Outline, errors: ValidationErrors | null | undefined): FormIssue[] {
  return wordError(
    node,
    Object.entries(errors ?? {}).map(([kind, detail]) => ({
      kind,
      limit: detail?.requiredLength ?? detail?.requiredPattern ?? detail?.[kind],
      message: [detail, detail?.message].find((text) => typeof text === 'string'),
    })),
  );
}

export function createPipeline(
  root: () => AbstractControl,
  outline: () => Outline,
  host: Element | undefined,
): Pipeline {
  const controlAt = (path: Path): AbstractControl | null =>
    path.length ? root().get([...path]) : root();
  let rejected: AbstractControl[] = [];

  /** A control may hold an object or a list as one value. */
  function nearestControl(path: Path): [AbstractControl, Path] {
    let depth = path.length;
    while (!controlAt(path.slice(0, depth))) depth--;
    return [controlAt(path.slice(0, depth))!, path.slice(depth)];
  }

  return createFormPipeline(root, outline, {
    write(path, value) {
      const [control, rest] = nearestControl(path);
      if (control instanceof FormArray)
        setRows(
          control,
          (value as unknown[]).map((fresh) => ({ fresh })),
        );
      else control.setValue(withValueAt(control.value, rest, value));
    },
    touch(path) {
      const [control] = nearestControl(path);
      control.markAsDirty();
      control.markAsTouched();
    },
    setRows(path, rows) {
      const list = controlAt(path);
      return list instanceof FormArray ? setRows(list, rows) : undefined;
    },
    clearServerErrors() {
      for (const control of rejected.splice(0)) control.updateValueAndValidity();
    },
    // A group that is invalid is not pending, though a control in it may be.
    isPending: () => hasPending(root()),
    validate: (form) => ({
      issues: [...fieldsIn(form)].flatMap((node) => wordErrors(node, controlAt(node.path)?.errors)),
      value: root().getRawValue(),
    }),
    async submit(form, action) {
      const objections = action ? void (await action()) : submitEnclosingForm(form, host);
      // Errors that no validator produces were set by the action. The others come from a reset.
      const failed = [...fieldsIn(outline())].filter(({ path }) => {
        const control = controlAt(path);
        return control?.errors && !control.validator?.(control);
      });
      rejected = failed.map(({ path }) => controlAt(path)!);
      const issues = failed.flatMap((node) => wordErrors(node, controlAt(node.path)!.errors));
      return issues.length ? issues : objections;
    },
  });
}

function hasPending(control: AbstractControl): boolean {
  return control.pending || Object.values(childrenOf(control) ?? {}).some(hasPending);
}
