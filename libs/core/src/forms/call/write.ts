import { inApp } from '../../call/context.js';
import { compile } from '../../schema/compile.js';
import { explain } from '../../schema/explain.js';
import { isBlank } from '../../schema/json.js';
import type { Outline } from '../outline/outline.js';
import type { FormIssue, Write } from '../port.js';
import type { FormCall } from './form-call.js';
import { fieldAt, toPointer } from './paths.js';
import { fingerprint } from './snapshot.js';
import { toSentValue } from './values.js';

/** Enough for a chain of fields that reset each other, in any order. Beyond it, two contradict. */
const MAX_REWRITES = 8;

/**
 * Writes values that the application may react to. What one of them resets is written again, as a
 * person would fill it afterwards. Resolves to the values that could not be kept.
 */
export async function writeTogether(
  { context, port, outline }: FormCall,
  before: Outline,
  writes: Write[],
): Promise<FormIssue[]> {
  async function write(some: Write[]): Promise<void> {
    inApp(context, () => port.write(some));
    await context.entry.host.render?.();
  }
  if (writes.length < 2) {
    inApp(context, () => port.write(writes));
    return [];
  }

  await write(writes);
  let now = outline();
  const wanted = writes.map(([path, sent]) => ({ path, sent, expected: sent, rewrites: 0 }));
  const isLost = ({ path, expected }: (typeof wanted)[0]): boolean => {
    const node = fieldAt(now, path);
    return Boolean(node && !node.isLocked && !isAlike(node.field.value, expected));
  };
  for (;;) {
    const lost = wanted.find((one) => one.rewrites < MAX_REWRITES && isLost(one));
    if (!lost) break;
    lost.rewrites++;
    await write([[lost.path, lost.sent]]);
    now = outline();
    // What becomes of a value that is written alone is the application's own form of it.
    lost.expected = fieldAt(now, lost.path)?.field.value;
  }

  const issues = wanted.filter(isLost).map(({ path }) => ({
    path: toPointer(path),
    message: 'contradicts another value in this call; send only one of them',
  }));
  const takenBack: Write[] = [];
  for (const [path, value] of writes) {
    const [node, earlier] = [fieldAt(now, path), fieldAt(before, path)];
    if (!node?.isLocked || !earlier?.schema) continue;
    if (isBlank(value) || Object.is(earlier.field.value, value)) continue;
    const isWritten = isAlike(node.field.value, value);
    // A form does not validate a locked field, so the value is held to the limits that it had.
    const problem = isWritten
      ? explain(compile(earlier.schema, false).rule, toSentValue(earlier, value)).get('')
      : 'was not changed';
    if (!problem) continue;
    if (isWritten) takenBack.push([path, earlier.field.value]);
    const message = `${problem}; it is locked now, by another change in this call`;
    issues.push({ path: toPointer(path), message });
  }
  if (takenBack.length) await write(takenBack);
  return issues;
}

/** Equal, or text that has only been reformatted. */
function isAlike(one: unknown, other: unknown): boolean {
  if (typeof one !== 'string' || typeof other !== 'string' || one === other)
    return Object.is(fingerprint(one), fingerprint(other));
  const letters = (text: string): string => text.toLowerCase().replace(/[\s()-]/g, '');
  return letters(one) === letters(other);
}
