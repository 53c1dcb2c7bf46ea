import { addIssue, type Issues } from '../../schema/issues.js';
import { isObject, type JsonObject } from '../../schema/json.js';
import { oneOf } from '../../schema/messages.js';
import type { Outline } from '../outline/outline.js';
import { isSecretName } from '../outline/secrets.js';
import type { Path, RowSource, Write } from '../port.js';
import { matchRows } from './match-rows.js';
import { toPointer } from './paths.js';
import { blankOf, toModelValue, UNREADABLE } from './values.js';

/** What a patch comes to. While it changes the form's structure, its writes are not final. */
export interface Plan {
  issues: Issues;
  writes: Write[];
  newGroups: Outline[];
  newRows: [list: Outline, rows: RowSource[]][];
}

/** The lists whose rows already stand in the patch's order, each with the rows that are new. */
export type Arranged = Map<string, RowSource[]>;

export function planPatch(root: Outline, patch: unknown, arranged: Arranged): Plan {
  const plan: Plan = { issues: new Map(), writes: [], newGroups: [], newRows: [] };
  const refuse = (path: Path, message: string): void =>
    addIssue(plan.issues, toPointer(path), message);

  /** `path` is the place in the patch; it is the field's own once `isInPlace`. */
  function visit(node: Outline | undefined, sent: unknown, path: Path, isInPlace: boolean): void {
    if (!node?.schema) {
      const leavesAsItIs = isObject(sent) && !Object.keys(sent).length;
      if (!leavesAsItIs) refuse(path, 'cannot be changed now; leave it out');
    } else if (node.isList) visitList(node, sent as unknown[], path, isInPlace);
    else if (!node.children) visitLeaf(node, sent, path);
    else if (sent === null) plan.writes.push([path, null]);
    else if (node.field.value == null) {
      if (isInPlace) plan.newGroups.push(node);
    } else {
      for (const [key, value] of Object.entries(sent as JsonObject)) {
        const child = node.children.get(key);
        const isRemoved = node.entry && value === null && (!child || child.isWhole);
        if (isRemoved) plan.writes.push([[...path, key], undefined]);
        else if (child || !node.entry) visit(child, value, [...path, key], isInPlace);
        else visitNewEntry(node.entry, value, [...path, key]);
      }
    }
  }

  function visitNewEntry(entry: Outline, sent: unknown, path: Path): void {
    if (isSecretName(path)) refuse(path, 'is a secret, which only the user can enter');
    else visitLeaf(entry, sent, path);
  }

  function visitLeaf(node: Outline, sent: unknown, path: Path): void {
    const problem = notAChoice(node, sent);
    const value = toModelValue(node, sent);
    if (problem) refuse(path, problem);
    else if (value === UNREADABLE)
      refuse(
        path,
        `must be a valid ${(node.elements[0] as HTMLInputElement)?.type ?? 'date'}, as the schema shows`,
      );
    else plan.writes.push([path, value]);
  }

  function visitList(list: Outline, sent: unknown[], path: Path, isInPlace: boolean): void {
    const earlier = isInPlace ? arranged.get(toPointer(path)) : undefined;
    const sources = earlier ?? matchRows(list, sent, path, refuse);
    const rows = [...list.children!.values()];
    const isInOrder =
      sources.length === rows.length &&
      list.field.value != null &&
      sources.every((source, index) => 'from' in source && source.from === index);
    const isArranged = Boolean(earlier) || isInOrder;
    if (!isArranged && isInPlace) plan.newRows.push([list, sources]);

    sources.forEach((source, index) => {
      const isKept = 'from' in source;
      const row = isArranged ? rows[index] : isKept ? rows[source.from] : undefined;
      // A new row is judged once it exists, because only then does it show what is locked in it.
      if (!row && !isArranged) return;
      let patch = sent[index];
      if (isKept && row && isObject(patch)) {
        const { key } = list.hint;
        if (key) patch = Object.fromEntries(Object.entries(patch).filter(([name]) => name !== key));
        else if (!list.keepsData)
          resetOmitted(row, patch, list.hint.create?.(), [...path, `${index}`]);
      }
      const isUntouched = isKept && !row?.schema && patch === row?.field.value;
      if (!isUntouched) visit(row, patch, [...path, `${index}`], isInPlace && isArranged);
    });
  }

  /** A row that is replaced must not inherit from the one that stood in its place. */
  function resetOmitted(node: Outline, sent: JsonObject, base: unknown, path: Path): void {
    for (const [key, child] of node.children ?? []) {
      const [value, fresh] = [sent[key], (base as JsonObject | undefined)?.[key]];
      if (value === undefined)
        plan.writes.push([[...path, key], fresh ?? (node.entry ? undefined : blankOf(child))]);
      else if (isObject(value)) resetOmitted(child, value, fresh, [...path, key]);
    }
  }

  visit(root, patch, [], true);
  return plan;
}

export function notAChoice({ schema }: Outline, value: unknown): string | undefined {
  const choices = schema?.['enum'] as unknown[] | undefined;
  const isChoice = !choices || choices.includes(value) || (typeof value === 'object' && value);
  return isChoice ? undefined : `must be ${oneOf(choices)}`;
}
