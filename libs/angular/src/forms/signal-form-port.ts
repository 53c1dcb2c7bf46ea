// Loaded on demand.
import { submit, type FieldTree, type ValidationError } from '@angular/forms/signals';
import {
  connectForm,
  fieldsIn,
  valueAt,
  withValues,
  wordErrors,
  type FormIssue,
  type ConnectForm,
  type Outline,
  type Path,
  type Write,
} from '#core/forms/port';
import { childrenOf, describeField, type Field } from './describe-field.js';

const BUILT_IN_ERROR = /^(required|email|pattern|standardSchema|parse|m(in|ax)(Length|Date)?)$/;

export function connect(root: () => Field): ConnectForm {
  const fieldAt = (path: Path): Field | undefined => valueAt(root(), path) as Field | undefined;
  const allFields = (): Field[] => withDescendants(root());

  const objections = new WeakSet<ValidationError>();
  // Angular does not say where an error is from, and a person's submission is not ours to see.
  const mayBeFromServer = (error: ValidationError): boolean =>
    objections.has(error) || !BUILT_IN_ERROR.test(error.kind);

  function write(writes: readonly Write[]): void {
    // At the root, because setting a field copies every object above it.
    root()().value.update((model) => withValues(model, writes));
    for (const [path, value] of writes) {
      const state = fieldAt(path)?.();
      // Where the model already had this value, debounced text would live on and replace it.
      if (state && state.controlValue() !== state.value()) state.controlValue.set(value);
    }
  }

  /** Each error once, at the nearest field that the outline has. */
  function issuesIn(form: Outline): FormIssue[] {
    return [...fieldsIn(form)].flatMap((node) => {
      const state = fieldAt(node.path)?.();
      const errors = (node.children ? state?.errors() : state?.errorSummary()) ?? [];
      return wordErrors(
        node,
        errors.map((error) => ({ ...error, limit: valueAt(error, [error.kind]) })),
      );
    });
  }

  return connectForm({
    identity: root,
    parsesDates: true,
    describe: () => ({ root: describeField(root()) }),
    write,
    touch(path) {
      const state = fieldAt(path)?.();
      state?.markAsDirty();
      state?.markAsTouched();
    },
    flush() {
      for (const field of allFields()) {
        if (!Object.is(field().controlValue(), field().value())) field().markAsTouched();
      }
    },
    clearServerErrors() {
      // Only a change of its field's value clears one, so the value is changed and put back before
      // any validator or effect sees it.
      for (const field of allFields()) {
        const { errors, touched, value } = field();
        if (!touched() || !errors().some(mayBeFromServer)) continue;
        const kept = value();
        value.set(Array.isArray(kept) ? [...kept] : typeof kept === 'object' ? { ...kept } : null);
        value();
        value.set(kept);
      }
    },
    isPending: () => root()().pending(),
    isSubmitting: () => root()().submitting(),
    validate: (form) => ({ issues: issuesIn(form), value: root()().value() }),
    async submit(outline, action) {
      const form = root() as FieldTree<unknown>;
      const isAccepted = await (action
        ? submit(form, async () => asServerErrors(await action()))
        : submit(form));
      if (isAccepted) return undefined;
      for (const error of form().errorSummary()) objections.add(error);
      return issuesIn(outline);
    },
  });
}

function withDescendants(field: Field): Field[] {
  return [field, ...childrenOf(field).flatMap(([, child]) => withDescendants(child))];
}

/** A `submit` function may answer as a form's own action does, with errors that name their fields. */
function asServerErrors(result: unknown): ValidationError.WithFieldTree[] | undefined {
  const errors = [result].flat() as (Partial<ValidationError.WithFieldTree> | undefined)[];
  return errors.every((error) => error?.kind && error.fieldTree)
    ? (errors as ValidationError.WithFieldTree[])
    : undefined;
}
