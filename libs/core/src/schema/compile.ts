import { buildRules } from './build-rules.js';
import { conform } from './conform.js';
import { brokenSchema } from './keywords.js';
import { accepts, conjuncts, type Rule } from './rule.js';

export interface CompiledSchema {
  rule: Rule;
  /** The rules of the properties that have a default. */
  defaulted: Rule[];
}

const CACHE_SIZE = 500;
const cache = new Map<string, CompiledSchema>();

/**
 * Prepares a JSON Schema for checking, or throws what is wrong with it. Schemas are remembered by
 * content, because a reactive one may be rebuilt, or changed in place, between two calls.
 */
export function compile(schema: unknown, useDefaults: boolean): CompiledSchema {
  const text = JSON.stringify(schema);
  let compiled = cache.get(useDefaults + text);
  if (!compiled) {
    const pointers = buildRules(text);
    const rules = [...pointers.keys()];
    refuseLoops(pointers);
    const defaulted = useDefaults ? rules.flatMap((rule) => [...rule.properties.values()]) : [];
    for (const rule of defaulted) rule.fallback = defaultOf(rule);
    for (const rule of defaulted) refuseBadDefault(rule, pointers.get(rule)!);

    compiled = {
      rule: rules[0]!,
      defaulted: defaulted.filter((rule) => rule.fallback !== undefined),
    };
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(useDefaults + text, compiled);
  }
  return compiled;
}

/** A rule that leads back to itself without going deeper into the value would never end. */
function refuseLoops(pointers: Map<Rule, string>): void {
  const open = new Set<Rule>();
  const done = new Set<Rule>();
  function visit(rule?: Rule): void {
    if (!rule || done.has(rule)) return;
    if (open.has(rule)) throw brokenSchema(pointers.get(rule)!, 'refers to itself without end');
    open.add(rule);
    [...rule.all, ...rule.unions.flat(), ...rule.conditions.flatMap(Object.values)].forEach(visit);
    done.add(rule);
  }
  for (const rule of pointers.keys()) visit(rule);
}

function defaultOf(rule: Rule): unknown {
  const isNull = (branch: Rule): boolean => branch.source['type'] === 'null';
  const nullable = rule.unions.filter((branches) => branches.length === 2 && branches.some(isNull));
  const value = [rule, ...nullable.flat()]
    .flatMap(conjuncts)
    .find(({ source }) => 'default' in source)?.source['default'];
  // Many generators write `default: null` to mean that there is none.
  return value === null && !accepts(rule, null) ? undefined : value;
}

function refuseBadDefault(rule: Rule, pointer: string): void {
  if (rule.fallback === undefined) return;
  let completed: unknown;
  try {
    completed = conform(rule, rule.fallback, { repair: false, limits: {} });
  } catch {
    throw brokenSchema(pointer, 'has a default that gets defaults without end');
  }
  if (!accepts(rule, completed)) {
    throw brokenSchema(pointer, `rejects its own default, ${JSON.stringify(rule.fallback)}`);
  }
}
