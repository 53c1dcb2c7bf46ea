import type { Limits } from '../definition/options.js';
import { isObject, setOwn, without, type JsonObject } from './json.js';
import { copyWithinLimits } from './limits.js';
import { readingsOf } from './read-text.js';
import {
  accepts,
  conditionalRules,
  conjuncts,
  propertyRules,
  requiredKeys,
  type Rule,
} from './rule.js';
import { closestBranches, plausibleBranches } from './unions.js';

export interface ConformOptions {
  /** Convert rejected values that have one lossless reading. */
  repair: boolean;
  limits: Limits;
  /** The rules whose defaults apply. Default: all. */
  defaults?: Set<Rule>;
}

/** Applies defaults and, if asked, repairs. What it changes it copies; it judges nothing. */
export function conform(
  root: Rule,
  input: unknown,
  { repair, limits, defaults }: ConformOptions,
): unknown {
  // Branches of a recursive union would conform the same subtree again, at every level.
  const conformedUnions = new Map<Rule[], Map<unknown, unknown>>();
  // So would the parts of a recursive `allOf`. Without repair, and with it:
  const conformedParts = [0, 1].map(() => new Map<Rule, Map<unknown, unknown>>());

  function visit(rule: Rule, given: unknown, level: number, mayRepair: boolean): unknown {
    let value = given;
    if (mayRepair && typeof value === 'string' && !accepts(rule, value)) {
      const readings = readingsOf(rule, value);
      if (readings.length === 1) value = copyWithinLimits(readings[0], limits, level);
    }
    if (typeof value !== 'object' || value === null) return value;

    value = isObject(value)
      ? visitObject(rule, value, level + 1, mayRepair)
      : visitArray(rule, value as unknown[], level + 1, mayRepair);
    for (const part of rule.all) value = visitPart(part, value, level, mayRepair);
    for (const branches of rule.unions) value = visitUnion(branches, value, level, mayRepair);
    for (const part of conditionalRules(rule, value)) value = visit(part, value, level, mayRepair);
    return value;
  }

  function visitPart(rule: Rule, value: unknown, level: number, mayRepair: boolean): unknown {
    const byRule = conformedParts[+mayRepair]!;
    const known = byRule.get(rule) ?? new Map();
    byRule.set(rule, known);
    if (!known.has(value)) {
      const result = visit(rule, value, level, mayRepair);
      known.set(value, result).set(result, result);
    }
    return known.get(value);
  }

  function visitArray(rule: Rule, items: unknown[], level: number, mayRepair: boolean): unknown[] {
    let result = items;
    items.forEach((item, index) => {
      const child = rule.prefixItems[index] ?? rule.otherItems;
      const next = child ? visit(child, item, level, mayRepair) : item;
      if (next === item) return;
      if (result === items) result = [...items];
      result[index] = next;
    });
    return result;
  }

  function visitObject(
    rule: Rule,
    value: JsonObject,
    level: number,
    mayRepair: boolean,
  ): JsonObject {
    let result = value;
    const writable = (): JsonObject => (result === value ? (result = { ...value }) : result);

    for (const key of Object.keys(value)) {
      let item = value[key];
      for (const child of propertyRules(rule, key)) item = visit(child, item, level, mayRepair);
      if (item === null && mayRepair && meansAbsent(rule, key)) delete writable()[key];
      else if (item !== value[key]) setOwn(writable(), key, item);
    }
    for (const [key, child] of rule.properties) {
      if (child.fallback === undefined || Object.hasOwn(result, key)) continue;
      if (defaults && !defaults.has(child)) continue;
      const fallback = copyWithinLimits(child.fallback, limits, level);
      setOwn(writable(), key, visit(child, fallback, level, false));
    }
    return result;
  }

  function visitUnion(
    branches: Rule[],
    value: unknown,
    level: number,
    mayRepair: boolean,
  ): unknown {
    const plausible = plausibleBranches(branches, value);
    if (!plausible.length) return value;
    const visitBranch = (branch: Rule): unknown =>
      visit(
        branch,
        mayRepair ? withoutForeignNulls(branch, branches, value) : value,
        level,
        mayRepair,
      );
    if (plausible.length === 1) return visitBranch(plausible[0]!);
    const fitting = plausible.find((branch) => accepts(branch, value));
    if (fitting) return visit(fitting, value, level, false);

    const known = conformedUnions.get(branches) ?? new Map();
    conformedUnions.set(branches, known);
    if (!known.has(value)) {
      const results = plausible.map(visitBranch);
      const valid = results.filter((result, index) => accepts(plausible[index]!, result));
      const isAmbiguous = valid.length > 1 && new Set(valid.map((v) => JSON.stringify(v))).size > 1;
      // Where no branch fits, the closest one still removes the problems that are no problems.
      const closest = results[plausible.indexOf(closestBranches(plausible, value)[0]!)];
      known.set(value, isAmbiguous ? value : (valid[0] ?? closest));
    }
    return known.get(value);
  }

  return visit(root, input, 0, repair);
}

/** Models send `null` for an optional property that they mean to leave out. */
function meansAbsent(rule: Rule, key: string): boolean {
  const isForbidden = (child: Rule): boolean => (child.source['enum'] as [])?.length === 0;
  const rules = propertyRules(rule, key);
  return (
    !requiredKeys(rule).includes(key) &&
    !rules.some(isForbidden) &&
    rules.some((child) => !accepts(child, null))
  );
}

/** They also send it for the properties of a union's other branches, which a closed one forbids. */
function withoutForeignNulls(branch: Rule, branches: Rule[], value: unknown): unknown {
  if (!isObject(value)) return value;
  const lists = (rule: Rule, key: string): boolean =>
    conjuncts(rule).some((part) => part.properties.has(key));
  const foreign = Object.keys(value).filter(
    (key) =>
      value[key] === null &&
      !lists(branch, key) &&
      conjuncts(branch).some(({ source }) => source['additionalProperties'] === false) &&
      branches.some((other) => lists(other, key)),
  );
  return foreign.length ? without(value, foreign) : value;
}
