import { selectWithin } from '../outline/named-controls.js';
import type { Outline } from '../outline/outline.js';
import type { FormIssue } from '../port.js';
import { fieldsIn, toPointer } from './paths.js';

/** Submits the `<form>` as its button would, for libraries whose forms have no action to call. */
export function submitEnclosingForm(
  outline: Outline,
  roots: readonly Element[],
): FormIssue[] | undefined {
  const fields = [...fieldsIn(outline)];
  const forms = selectWithin<HTMLFormElement>(roots, 'form');
  const form =
    fields.flatMap(({ elements }) => elements)[0]?.closest('form') ??
    (forms.length === 1 ? forms[0] : undefined);
  if (!form)
    throw Error('`submit: true` found no single <form> to submit. Pass a function instead.');

  if (form.noValidate || form.checkValidity()) return void form.requestSubmit();
  return fields.flatMap(({ path, elements }) => {
    const message = (elements[0] as HTMLInputElement | undefined)?.validationMessage;
    return message ? { path: toPointer(path), message } : [];
  });
}
