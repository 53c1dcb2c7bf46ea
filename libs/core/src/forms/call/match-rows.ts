import type { JsonObject } from '../../schema/json.js';
import { listValues } from '../../schema/messages.js';
import type { Outline } from '../outline/outline.js';
import type { Path, RowSource } from '../port.js';
import { blankOf, toModelValue, UNREADABLE } from './values.js';

/** Decides which of a list's rows each sent row is, so that what is not offered stays with its row. */
export function matchRows(
  list: Outline,
  sent: unknown[],
  path: Path,
  refuse: (path: Path, message: string) => void,
): RowSource[] {
  const { key, create } = list.hint;
  const rows = [...list.children!.values()];
  const canGrow = create || !list.keepsData;

  function newRow(value: unknown): RowSource {
    const row = list.row!;
    if (create || row.children) return { fresh: create ? create() : blankOf(row) };
    const fresh = toModelValue(row, value);
    return { fresh: fresh === UNREADABLE ? null : fresh };
  }

  if (!key) {
    if (list.keepsData && (sent.length < rows.length || (!canGrow && sent.length > rows.length))) {
      refuse(
        path,
        `must have ${canGrow ? 'at least' : 'exactly'} ${rows.length} rows, in their present order`,
      );
      return [];
    }
    return sent.map((value, index) => (index < rows.length ? { from: index } : newRow(value)));
  }

  const keyFields = rows.map((row) => row.children?.get(key));
  // Rows that are not saved yet may share a key. They are told apart by their order.
  const unclaimed = new Map<unknown, number[]>();
  keyFields.forEach((field, index) => {
    const id = field?.field.value;
    if (!unclaimed.get(id)?.push(index)) unclaimed.set(id, [index]);
  });
  const name = (values: unknown[]): string =>
    keyFields.some((field) => field?.isSecret) ? 'the present keys' : listValues(values);

  const seen = new Set<unknown>();
  const sources = sent.map((value, index): RowSource => {
    const id = (value as JsonObject)[key];
    const from = id === undefined ? undefined : unclaimed.get(id)?.shift();
    const isRepeated = id !== undefined && seen.has(id);
    if (id !== undefined) seen.add(id);
    if (from !== undefined) return { from };
    const at = [...path, `${index}`, key];
    if (isRepeated) refuse(at, 'must not repeat that of another row');
    if (!canGrow) refuse(at, `must be one of ${name([...unclaimed.keys()])}; rows cannot be added`);
    return canGrow ? newRow(value) : { fresh: undefined };
  });
  for (const [id, left] of unclaimed) {
    if (left.length && seen.has(id))
      refuse(path, `must have all the rows that share ${name([id])}, in order, or none of them`);
    if (left.some((index) => rows[index]!.isLocked))
      refuse(path, `must keep the locked row ${name([id])}`);
  }
  return sources;
}
