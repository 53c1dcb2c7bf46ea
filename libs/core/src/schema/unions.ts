import { isObject, kindOf, type JsonObject } from './json.js';
import { readingsOf } from './read-text.js';
import { accepts, choicesOf, conjuncts, kindsOf, requiredKeys, type Rule } from './rule.js';

const knownTags = new WeakMap<Rule, [string, Rule][]>();

/** The branch's properties that have fixed values, such as `kind: { const: 'card' }`. */
export function tagsOf(branch: Rule): [string, Rule][] {
  if (!knownTags.has(branch)) {
    const properties = conjuncts(branch).flatMap((part) => [...part.properties]);
    knownTags.set(
      branch,
      properties.filter(([, rule]) => choicesOf(rule)),
    );
  }
  return knownTags.get(branch)!;
}

/** Whether the object has the tag, with a value that no repair could make fit. */
export function missesTag(value: JsonObject, [key, rule]: [string, Rule]): boolean {
  const given = Object.hasOwn(value, key) ? value[key] : null;
  if (given === null || accepts(rule, given)) return false;
  return typeof given !== 'string' || !readingsOf(rule, given).some((read) => accepts(rule, read));
}

export function branchesOfKind(branches: Rule[], value: unknown): Rule[] {
  return branches.filter((branch) => kindsOf(branch).includes(kindOf(value)));
}

/** The branches of a union that the value can be meant for, judged without going deep. */
export function plausibleBranches(branches: Rule[], value: unknown): Rule[] {
  const ofKind = branchesOfKind(branches, value);
  if (ofKind.length < 2 || !isObject(value)) return ofKind;
  const misses = ofKind.map((branch) => tagsOf(branch).filter((tag) => missesTag(value, tag)));
  const fitting = ofKind.filter((_, index) => !misses[index]!.length);
  if (fitting.length) return fitting;
  // A branch whose constant matches is still meant, even if another of its choices is wrong.
  return ofKind.filter((branch, index) => {
    const isConstant = ([key, rule]: [string, Rule]): boolean =>
      Object.hasOwn(value, key) && choicesOf(rule)!.length === 1;
    return tagsOf(branch).some(isConstant) && !misses[index]!.some(isConstant);
  });
}

export function missingKeys(branch: Rule, value: JsonObject): string[] {
  return conjuncts(branch)
    .flatMap(requiredKeys)
    .filter((key) => !Object.hasOwn(value, key));
}

/** The branches that the value comes closest to, by the keys that it has and lacks. */
export function closestBranches(branches: Rule[], value: unknown): Rule[] {
  if (!isObject(value)) return branches;
  const scores = branches.map((branch) => {
    const keys = conjuncts(branch).flatMap((part) => [...part.properties.keys()]);
    const known = keys.filter((key) => Object.hasOwn(value, key)).length;
    return known * 2 - Math.min(missingKeys(branch, value).length, 1);
  });
  const best = Math.max(...scores);
  return branches.filter((_, index) => scores[index] === best);
}

/** The branch that takes the most of these items. */
export function closestList(branches: Rule[], items: unknown[]): Rule {
  if (branches.length === 1) return branches[0]!;
  const fits = (part: Rule, item: unknown, index: number): boolean => {
    const child = part.prefixItems[index] ?? part.otherItems;
    return !child || accepts(child, item);
  };
  const scores = branches
    .map(conjuncts)
    .map((parts) => items.filter((item, at) => parts.every((part) => fits(part, item, at))).length);
  return branches[scores.indexOf(Math.max(...scores))]!;
}
