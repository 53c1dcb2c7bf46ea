// Loaded on demand.
import {
  FormArray,
  FormGroup,
  FormRecord,
  type AbstractControl,
  type ValidationErrors,
} from '@angular/forms';
import {
  connectForm,
  fieldsIn,
  submitEnclosingForm,
  withValues,
  wordErrors,
  type FormIssue,
  type ConnectForm,
  type Outline,
  type Path,
  type Write,
} from '#core/forms/port';
import { bindingsIn, valueOfChoice } from './bindings.js';
import { childrenOf, describeControl } from './describe-control.js';
import { commitEntry, noteEntry } from './held-entries.js';
import { controlFor, setRows } from './rows.js';

function issuesOf(node: Outline, errors: ValidationErrors | null | undefined): FormIssue[] {
  return wordErrors(
    node,
    Object.entries(errors ?? {}).map(([kind, detail]) => ({
      kind,
      limit: detail?.requiredLength ?? detail?.requiredPattern ?? detail?.[kind],
      message: [detail, detail?.message].find((text) => typeof text === 'string'),
    })),
  );
}

export function connect(root: () => AbstractControl, host: Element | undefined): ConnectForm {
  const controlAt = (path: Path): AbstractControl | null =>
    path.length ? root().get([...path]) : root();
  let rejected: AbstractControl[] = [];
  let answers: { unsubscribe(): void } | undefined;
  // The same function for every tool, so an element never has more than one.
  host?.addEventListener('input', noteEntry, true);

  /** A control may hold an object or a list as one value. */
  function nearestControl(path: Path): [AbstractControl, Path] {
    let depth = path.length;
    while (!controlAt(path.slice(0, depth))) depth--;
    return [controlAt(path.slice(0, depth))!, path.slice(depth)];
  }

  const isDisabled = ([path]: Write): boolean => nearestControl(path)[0].disabled;

  function writeOne([path, value]: Write): AbstractControl {
    const [control, rest] = nearestControl(path);
    if (control instanceof FormArray)
      setRows(
        control,
        (value as unknown[]).map((fresh) => ({ fresh })),
      );
    else if (control instanceof FormGroup && rest.length) addEntry(control, rest[0]!, value);
    else if (value === undefined && control.parent instanceof FormRecord && !rest.length)
      control.parent.removeControl(path.at(-1)!);
    else control.setValue(withValues(control.value, [[rest, value]]));
    return control;
  }

  return connectForm({
    identity: root,
    valueOfChoice,
    describe: () => ({ root: describeControl(root(), bindingsIn(host)) }),
    write(writes) {
      const locked = new Set(writes.filter(isDisabled));
      // One by one, as a person would: a subscriber to one control may read the group's value, or
      // disable another before its turn comes.
      const written = writes.flatMap((write) =>
        isDisabled(write) && !locked.has(write) ? [] : writeOne(write),
      );
      // A validator that looks at another field may have run before that one was written.
      for (const control of written) {
        const isStale = control.enabled && !control.validator?.(control) !== !control.errors;
        if (isStale && written.length > 1) control.updateValueAndValidity();
      }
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
    flush() {
      for (const [control, elements] of bindingsIn(host)) {
        if (control.root === root().root) for (const each of elements) commitEntry(control, each);
      }
    },
    clearServerErrors() {
      for (const control of rejected.splice(0)) control.updateValueAndValidity();
    },
    // A group that is invalid is not pending, though a control in it may be.
    isPending: () => hasPending(root()),
    validate: (form) => ({
      issues: [...fieldsIn(form)].flatMap((node) => issuesOf(node, controlAt(node.path)?.errors)),
      value: root().getRawValue(),
    }),
    async submit(form, action) {
      const objections = action
        ? void (await action())
        : submitEnclosingForm(form, host ? [host] : []);
      function noteRejected(): Outline[] {
        // Errors that no validator produces were set by the action. The others come from a reset.
        const failed = [...fieldsIn(form)].filter(({ path }) => {
          const control = controlAt(path);
          return control?.errors && !control.validator?.(control);
        });
        rejected = failed.map(({ path }) => controlAt(path)!);
        return failed;
      }
      // A submit event is not awaited, so the server's answer may come until a value changes.
      const submitted = root().value;
      answers?.unsubscribe();
      answers = root().statusChanges.subscribe(() =>
        root().value === submitted ? noteRejected() : answers!.unsubscribe(),
      );
      const issues = noteRejected().flatMap((node) => issuesOf(node, controlAt(node.path)!.errors));
      return issues.length ? issues : objections;
    },
  });
}

function addEntry(group: FormGroup, key: string, value: unknown): void {
  if (value !== undefined)
    group.addControl(key, controlFor(value, Object.values(group.controls).at(-1)));
}

function hasPending(control: AbstractControl): boolean {
  return control.pending || Object.values(childrenOf(control) ?? {}).some(hasPending);
}
