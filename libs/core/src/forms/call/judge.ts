import { compile } from '../../schema/compile.js';
import { explain } from '../../schema/explain.js';
import { addIssue, type Issues } from '../../schema/issues.js';
import { isBlank } from '../../schema/json.js';
import { limitsOfControl } from '../outline/controls.js';
import type { Outline } from '../outline/outline.js';
import type { FormIssue } from '../port.js';
import type { Filled } from './fill.js';
import type { FormCall } from './form-call.js';
import { fieldsIn, toPointer } from './paths.js';
import { notAChoice } from './plan.js';
import { toSent } from './values.js';
import { bounded, pause } from './waiting.js';

export interface Judgement {
  outline: Outline;
  /** What would be submitted. */
  value: unknown;
  /** Those of written fields first. */
  issues: Issues;
  blamesCall: boolean;
}

/** Waits for the form's validators, and collects what they and the hints object to. */
export function judge(call: FormCall, filled: Filled): Promise<Judgement> {
  const { port, context } = call;
  return bounded(call, 'validators; the fields are filled', async (isOver) => {
    // A debounced validator shows as pending only once the form's effects have run.
    await context.entry.host.render?.();
    while (port.isPending?.() && !isOver()) {
      await pause();
      if (!port.isPending()) await context.entry.host.render?.();
    }
    const outline = call.outline();
    const { issues, value } = await port.validate(outline);

    const isWritten = writtenTest(filled);
    const all = [...filled.issues, ...issues, ...ownIssues(outline, filled.before, isWritten)];
    const blamed = all.filter(({ path }) => isWritten(path));
    return {
      outline,
      value,
      issues: toIssues([...blamed, ...all], outline),
      blamesCall: blamed.length > 0,
    };
  });
}

function writtenTest({ paths }: Filled): (pointer: string) => boolean {
  const written = new Set(paths.map(toPointer));
  // A field within a written value, such as a row of a new list, counts too.
  const isWritten = (pointer: string): boolean =>
    written.has(pointer) ||
    (pointer !== '' && isWritten(pointer.slice(0, pointer.lastIndexOf('/'))));
  return isWritten;
}

/** What no validator of the form knows: a hint's or a control's limits, and a choice that the patch took away. */
function ownIssues(
  outline: Outline,
  before: Outline,
  isWritten: (pointer: string) => boolean,
): FormIssue[] {
  const issues: Issues = new Map();
  const wasNoChoice = new Set(
    [...fieldsIn(before)]
      .filter((node) => notAChoice(node, node.field.value))
      .map(({ path }) => toPointer(path)),
  );
  for (const node of fieldsIn(outline)) {
    const { value } = node.field;
    if (!node.schema) continue;
    const pointer = toPointer(node.path);
    const [control] = node.children || node.isRow ? [] : (node.elements as HTMLInputElement[]);
    if (!value && control?.required && control.validity?.valueMissing)
      addIssue(issues, pointer, 'is required');
    if (isBlank(value)) continue;
    const limits = isWritten(pointer) && limitsOfControl(control, value);
    if (limits) explain(compile(limits, false).rule, value, pointer, issues);
    const problem = notAChoice(node, value);
    if (problem && (isWritten(pointer) || !wasNoChoice.has(pointer)))
      addIssue(issues, pointer, problem);
    if (node.isHinted) explain(compile(node.declared, false).rule, toSent(node), pointer, issues);
  }
  return [...issues].map(([path, message]) => ({ path, message }));
}

/** One message for each path. A validator may quote a value, which a secret's must not. */
export function toIssues(found: FormIssue[], outline: Outline): Issues {
  const secrets = [...fieldsIn(outline)].flatMap(({ isSecret, field }) =>
    isSecret && field.value ? `${field.value}` : [],
  );
  const issues: Issues = new Map();
  for (const { path, message } of found) {
    addIssue(
      issues,
      path,
      secrets.reduce((text, secret) => redact(text, secret), message),
    );
  }
  return issues;
}

/** A short secret is looked for only in quotes: taking `8` out of "at least 8" would give it away. */
function redact(text: string, secret: string): string {
  return secret.length > 3 ? text.replaceAll(secret, '…') : text.replaceAll(`"${secret}"`, '"…"');
}
