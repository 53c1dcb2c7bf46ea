import { Check } from 'typebox/schema';
import { addDemand, addIssue, childPointer, isFull, shorten, type Issues } from './issues.js';
import { isObject, kindOf, type JsonObject } from './json.js';
import { simpleCheck } from './keywords.js';
import { DEMANDS, expectation, listValues, nameKind, oneOf, whyNotConverted } from './messages.js';
import {
  accepts,
  choicesOf,
  conditionalRules,
  kindsOf,
  propertyRules,
  requiredKeys,
  type Rule,
} from './rule.js';
import {
  branchesOfKind,
  closestBranches,
  closestList,
  missesTag,
  missingKeys,
  plausibleBranches,
  tagsOf,
} from './unions.js';

const RARE_KEYWORDS = /^(not|(minC|maxC|c)ontains|unevaluated\w+)$/;

/**
 * Says what is wrong with a value, once for each path. typebox's own `Errors` stops early by a
 * global setting, and reports one mistake several times in unions and closed objects.
 */
export function explain(rule: Rule, value: unknown, path = '', issues: Issues = new Map()): Issues {
  if (isFull(issues) || accepts(rule, value)) return issues;

  const mismatch = describeMismatch(rule, value);
  if (mismatch) {
    addIssue(issues, path, mismatch);
    return issues;
  }

  const demands = Object.entries(rule.source)
    .filter(([keyword]) => Object.hasOwn(DEMANDS, keyword))
    .filter(([keyword, limit]) => !Check(simpleCheck(keyword, limit, path), value))
    .map(([keyword, limit]) => DEMANDS[keyword]!(limit));
  const rare = Object.keys(rule.source).filter((keyword) => RARE_KEYWORDS.test(keyword));
  const pick = (from: JsonObject): JsonObject =>
    Object.fromEntries(rare.map((keyword) => [keyword, from[keyword]]));
  const before = issues.size;
  if (demands.length) addDemand(issues, path, `must ${demands.join(' and ')}`);

  if (isObject(value)) explainProperties(rule, value, path, issues);
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && !isFull(issues); index++) {
      const child = rule.prefixItems[index] ?? rule.otherItems;
      if (child) explain(child, value[index], childPointer(path, index), issues);
    }
  }
  for (const part of [...rule.all, ...conditionalRules(rule, value)]) {
    explain(part, value, path, issues);
  }
  for (const branches of rule.unions) explainUnion(rule, branches, value, path, issues);

  // `unevaluated…` cannot be checked alone, so it gets the blame only when nothing else does.
  const blameRare = rare.some((keyword) => keyword.startsWith('un'))
    ? issues.size === before
    : rare.length && !Check(pick(rule.keywords), value);
  if (blameRare) addIssue(issues, path, `must satisfy ${JSON.stringify(pick(rule.source))}`);
  return issues;
}

function describeMismatch(rule: Rule, value: unknown): string | undefined {
  const choices = choicesOf(rule);
  if (choices?.length === 0) return 'is not allowed';
  if (choices && !Check({ enum: choices }, value)) return `must be ${oneOf(choices)}`;
  const { type } = rule.keywords;
  if (kindsOf(rule).includes(kindOf(value)) && (!type || Check({ type }, value))) return undefined;
  const given =
    typeof value === 'string'
      ? `the text ${JSON.stringify(shorten(value, 30))}`
      : typeof value === 'object'
        ? nameKind(kindOf(value))
        : String(value);
  return `must be ${expectation(rule)}, not ${given}${whyNotConverted(rule, value)}`;
}

function explainProperties(rule: Rule, value: JsonObject, path: string, issues: Issues): void {
  const dependent = (rule.source['dependentRequired'] ?? {}) as Record<string, string[]>;
  const needed = Object.keys(dependent).flatMap((key) =>
    Object.hasOwn(value, key) ? dependent[key]! : [],
  );
  for (const key of [...requiredKeys(rule), ...needed]) {
    if (Object.hasOwn(value, key)) continue;
    const child = rule.properties.get(key);
    const hint = child && kindsOf(child).length < 6 ? `, and must be ${expectation(child)}` : '';
    addIssue(issues, childPointer(path, key), `is required${hint}`);
  }
  for (const key of Object.keys(value)) {
    if (isFull(issues)) return;
    const at = childPointer(path, key);
    const misnamed = rule.names && explain(rule.names, key).get('');
    if (misnamed) addIssue(issues, at, `is not allowed; a name here ${misnamed}`);
    for (const child of propertyRules(rule, key)) {
      if (child === rule.otherProperties && choicesOf(child)?.length === 0) {
        const allowed = listValues([...rule.properties.keys()]);
        addIssue(issues, at, `is not allowed${allowed && `; the properties here are ${allowed}`}`);
      } else explain(child, value[key], at, issues);
    }
  }
}

function explainUnion(
  rule: Rule,
  branches: Rule[],
  value: unknown,
  path: string,
  issues: Issues,
): void {
  const matches = branches.filter((branch) => accepts(branch, value)).length;
  if (matches > 1 && (rule.keywords['oneOf'] as unknown[])?.includes(branches[0]!.keywords)) {
    addIssue(issues, path, `must match exactly one alternative, but matches ${matches}`);
  }
  if (matches) return;

  const plausible = plausibleBranches(branches, value);
  if (isObject(value)) {
    const candidates = plausible.length ? plausible : branchesOfKind(branches, value);
    if (candidates.length > 1 && explainTag(candidates, value, path, issues)) return;
    const closest = closestBranches(candidates, value);
    const missing = closest.map((branch) => listValues(missingKeys(branch, value)));
    if (new Set(missing).size > 1 && missing.every(Boolean)) {
      addIssue(issues, path, `must have ${[...new Set(missing)].join(', or else ')}`);
    } else explain(closest[0]!, value, path, issues);
  } else if (Array.isArray(value)) {
    explain(closestList(plausible, value), value, path, issues);
  } else {
    const messages = plausible.map((branch) => explain(branch, value).get(''));
    // A value that is none of the choices may as well be meant for a branch of another kind.
    const others = plausible.every(choicesOf)
      ? branches.filter((each) => !plausible.includes(each))
      : [];
    messages.push(...others.map(expectation));
    addIssue(issues, path, [...new Set(messages)].join(', or '));
  }
}

/** If the property that picks the branch is wrong or missing, it is the one problem to report. */
function explainTag(branches: Rule[], value: JsonObject, path: string, issues: Issues): boolean {
  for (const [key] of tagsOf(branches[0]!)) {
    const tags = branches.flatMap((branch) => tagsOf(branch).filter(([name]) => name === key));
    const isAbsent = (Object.hasOwn(value, key) ? value[key] : null) === null;
    const isMissing = isAbsent && branches.every((branch) => missingKeys(branch, {}).includes(key));
    if (tags.length < branches.length) continue;
    if (isMissing || tags.every((tag) => missesTag(value, tag))) {
      const choices = oneOf([...new Set(tags.flatMap(([, tag]) => choicesOf(tag)!))]);
      const demand = `${isMissing ? 'is required, and ' : ''}must be ${choices}`;
      addIssue(issues, childPointer(path, key), demand);
      return true;
    }
  }
  return false;
}
