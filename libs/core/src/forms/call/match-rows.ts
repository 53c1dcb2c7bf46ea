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
  const indexes = new Map(keyFields.map((field, index) => [field?.field.value, index]));
  const seen = new Set<unknown>();
  const sources = sent.map((value, index): RowSource => {
    const id = (value as JsonObject)[key];
    const from = id === undefined ? undefined : indexes.get(id);
    const at = [...path, `${index}`, key];
    if (id !== undefined && seen.has(id)) refuse(at, 'must not repeat that of another row');
    seen.add(id);
    if (from !== undefined) return { from };
    if (!canGrow)
      refuse(at, `must be one of ${listValues([...indexes.keys()])}; rows cannot be added`);
    return canGrow ? newRow(value) : { fresh: undefined };
  });
  for (const [id, index] of indexes) {
    if (rows[index]!.isLocked && !seen.has(id))
      refuse(path, `must keep the locked row ${JSON.stringify(id)}`);
  }
  return sources;
}
