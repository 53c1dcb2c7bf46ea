import { inApp } from '../../call/context.js';
import { Refusal } from '../../call/refusal.js';
import { addIssue, invalidInput, type Issues } from '../../schema/issues.js';
import type { Outline } from '../outline/outline.js';
import type { Write } from '../port.js';
import type { FormCall } from './form-call.js';
import { fieldAt, toPointer } from './paths.js';
import { fingerprint } from './snapshot.js';
import { isBlank } from './values.js';

const LOCKED = 'is locked by another change in this call; leave it out, or change it first';

/**
 * Writes values that the application may react to. What one of them resets is written again, as a
 * person would fill it afterwards. If one of them locks another, all are taken back.
 */
export async function writeTogether(
  { context, port, outline }: FormCall,
  before: Outline,
  writes: Write[],
): Promise<void> {
  const write = (some: Write[]): void => inApp(context, () => port.write(some));
  write(writes);

  for (let pending = writes; writes.length > 1; write(pending)) {
    await context.entry.host.render?.();
    const now = outline();

    // A form does not validate a locked field, so a value in it would pass unjudged.
    const issues: Issues = new Map();
    for (const each of writes) {
      const [path] = each;
      if (fieldAt(now, path)?.isLocked && !holds(before, each))
        addIssue(issues, toPointer(path), LOCKED);
    }
    if (issues.size) {
      write(writes.map(([path]) => [path, fieldAt(before, path)?.field.value]));
      throw new Refusal(invalidInput(issues));
    }

    let undone = pending.filter((each) => fieldAt(now, each[0])?.schema && !holds(now, each));
    // Where writing again gains nothing, the application is reformatting those values.
    if (undone.length === pending.length)
      undone = undone.filter(([path]) => isBlank(fieldAt(now, path)!.field.value));
    if (!undone.length || undone.length === pending.length) return;
    pending = undone;
  }
}

function holds(form: Outline, [path, value]: Write): boolean {
  return Object.is(fingerprint(fieldAt(form, path)?.field.value), fingerprint(value));
}
