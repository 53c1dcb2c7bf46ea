import type { StandardSchemaV1 } from '@standard-schema/spec';
import { addDemand, addIssue, childPointer, isFull, type Issues } from './issues.js';

/** Zod's and Valibot's names for issues that are vague, or reported above the actual mistake. */
const VAGUE = ['invalid_union', 'unrecognized_keys', 'union', 'variant'];

function pointerOf({ path = [] }: StandardSchemaV1.Issue): string {
  let pointer = '';
  for (const step of path)
    pointer = childPointer(pointer, typeof step === 'object' ? step.key : step);
  return pointer;
}

/**
 * A library's issues keep its words, which may be the application's own. `ours` are those of the
 * schema's JSON form, and fill in where the library's would not let a model correct itself.
 */
export function standardIssues(theirs: readonly StandardSchemaV1.Issue[], ours: Issues): Issues {
  const issues: Issues = new Map();
  for (const issue of theirs) {
    if (isFull(issues)) break;
    const path = pointerOf(issue);
    const { code, type } = issue as { code?: string; type?: string };
    const isVague = VAGUE.includes(code ?? type ?? '');
    const precise = [...ours].filter(([at, message]) =>
      isVague ? `${at}/`.startsWith(`${path}/`) : at === path && message.startsWith('is '),
    );
    for (const [at, message] of precise) addIssue(issues, at, message);
    if (precise.length) continue;

    // A custom message, such as "Too short", may leave out the limit.
    const demand = ours.get(path);
    const limits = demand?.replace(/, not .*/, '').match(/-?[\d.]*\d|(?<=")[^",]+(?=")/g) ?? [];
    const said = `${issues.get(path) ?? ''} ${issue.message}`;
    const statesLimits = limits.every((limit) => said.includes(limit));
    addDemand(
      issues,
      path,
      statesLimits ? issue.message : `${issue.message.slice(0, 200)} (${demand})`,
    );
  }
  return issues;
}
