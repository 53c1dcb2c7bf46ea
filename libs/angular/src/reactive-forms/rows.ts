import { AbstractControl, FormArray, FormControl, FormGroup } from '@angular/forms';
import type { RowSource } from '#core/forms/port';
import { childrenOf } from './describe-control.js';

const lastRows = new WeakMap<FormArray, AbstractControl>();

/** Controls for a new row or entry, with the validators and locks of the one before it. */
export function controlFor(value: unknown, like: AbstractControl | undefined): AbstractControl {
  if (value instanceof AbstractControl) return value;
  const options = like && {
    validators: like.validator,
    asyncValidators: like.asyncValidator,
    updateOn: like.updateOn,
  };
  const siblings = like && childrenOf(like);
  const isContainer = like
    ? siblings
    : typeof value === 'object' && value && !(value instanceof Date);
  if (!isContainer) return new FormControl({ value, disabled: like?.disabled ?? false }, options);
  if (Array.isArray(value))
    return new FormArray(
      value.map((item) => controlFor(item, siblings?.[0])),
      options,
    );
  const entries = Object.entries(value ?? {}).map(([key, item]) => [
    key,
    controlFor(item, siblings?.[key]),
  ]);
  return new FormGroup(Object.fromEntries(entries), options);
}

/** Moves the row controls themselves, so each keeps its state. Returns a way to undo it. */
export function setRows(list: FormArray, rows: RowSource[]): () => void {
  const before = [...list.controls];
  const like = before.at(-1) ?? lastRows.get(list);
  if (like) lastRows.set(list, like);

  function show(controls: AbstractControl[]): void {
    list.clear({ emitEvent: false });
    list.push(controls);
  }
  show(rows.map((row) => ('from' in row ? before[row.from]! : controlFor(row.fresh, like))));
  return () => show(before);
}
