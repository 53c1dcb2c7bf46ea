import { assertMayContinue, inApp } from '../../call/context.js';
import { Refusal } from '../../call/refusal.js';
import { invalidInput } from '../../schema/issues.js';
import type { Outline } from '../outline/outline.js';
import type { FormIssue, FormPort, Path, RowSource } from '../port.js';
import type { FormCall } from './form-call.js';
import { toPointer } from './paths.js';
import { planPatch, type Arranged } from './plan.js';
import { blankOf } from './values.js';
import { writeTogether } from './write.js';

/** What a call has written, and the form as it was just before. */
export interface Filled {
  paths: Path[];
  before: Outline;
  /** The values that the form did not keep. */
  issues: FormIssue[];
}

function replace(port: FormPort, { path, field }: Outline, value: unknown): () => void {
  port.write([[path, value]]);
  return () => port.write([[path, field.value]]);
}

function setRows(port: FormPort, list: Outline, rows: RowSource[]): () => void {
  const old = list.field.value as unknown[];
  const values = (): unknown[] => rows.map((row) => ('from' in row ? old[row.from] : row.fresh));
  return port.setRows?.(list.path, rows) ?? replace(port, list, values());
}

/**
 * Writes all of a patch or none of it. New rows and groups are put in first, empty, and taken out
 * again if the patch turns out to reach for something that is locked in them.
 */
export async function fill(call: FormCall, patch: unknown): Promise<Filled> {
  const { context, port, signal } = call;
  const arranged: Arranged = new Map();
  const undos: (() => void)[] = [];
  const paths: Path[] = [];
  let isFlushed = !port.flush;
  try {
    for (;;) {
      assertMayContinue(context, signal);
      const before = call.outline();
      const plan = inApp(context, () => planPatch(before, patch, arranged));
      if (plan.issues.size) throw new Refusal(invalidInput(plan.issues));

      if (!plan.newGroups.length && !plan.newRows.length) {
        const issues = await writeTogether(call, before, plan.writes);
        inApp(context, () => {
          for (const [path] of plan.writes) paths.push(path);
          for (const path of paths) port.touch?.(path);
        });
        return { paths, before, issues };
      }

      // Text that is held back would not come back with a row that is taken out and put in again.
      if (!isFlushed) {
        isFlushed = true;
        port.flush?.();
        continue;
      }

      for (const group of plan.newGroups) {
        if (arranged.has(toPointer(group.path)))
          throw Error(`The form did not take a value at ${toPointer(group.path)}.`);
        undos.push(replace(port, group, blankOf(group)));
        arranged.set(toPointer(group.path), []);
      }
      for (const [list, rows] of plan.newRows) {
        undos.push(inApp(context, () => setRows(port, list, rows)));
        arranged.set(toPointer(list.path), rows);
        paths.push(list.path);
      }
      await context.entry.host.render?.();
    }
  } catch (error) {
    for (const undo of undos.reverse()) undo();
    throw error;
  }
}
