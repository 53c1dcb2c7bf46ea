import { Check } from 'typebox/schema';
import { copy, kindOf, type JsonObject } from './json.js';

/** One node of a JSON Schema, with its references resolved. */
export interface Rule {
  /** The keywords as they were written. */
  source: JsonObject;
  /** The keywords as typebox gets them. */
  keywords: JsonObject;
  /** The schema names a key such as `toString`, which typebox would find on any object. */
  namesInheritedKey: boolean;
  properties: Map<string, Rule>;
  patternProperties: [RegExp, Rule][];
  otherProperties?: Rule;
  /** `propertyNames`. */
  names?: Rule;
  prefixItems: Rule[];
  otherItems?: Rule;
  /** `allOf` and `$ref`. */
  all: Rule[];
  /** `anyOf` and `oneOf`. */
  unions: Rule[][];
  /** `if` and `dependentSchemas`. */
  conditions: { when: Rule; then?: Rule; otherwise?: Rule }[];
  /** What the property gets when it is absent. */
  fallback?: unknown;
  kinds?: string[];
}

export function accepts(rule: Rule, value: unknown): boolean {
  return Check(rule.keywords, rule.namesInheritedKey ? copy(value, true) : value);
}

/** The rules that one property of an object must meet. */
export function propertyRules(rule: Rule, key: string): Rule[] {
  const own = rule.properties.get(key);
  const rules = own ? [own] : [];
  for (const [pattern, child] of rule.patternProperties) if (pattern.test(key)) rules.push(child);
  return rules.length || !rule.otherProperties ? rules : [rule.otherProperties];
}

export function requiredKeys(rule: Rule): string[] {
  return (rule.source['required'] as string[] | undefined) ?? [];
}

/** The rule, and every rule that always applies with it. */
export function conjuncts(rule: Rule): Rule[] {
  return [rule, ...rule.all.flatMap(conjuncts)];
}

/** The rules that apply to this value by a condition. */
export function conditionalRules(rule: Rule, value: unknown): Rule[] {
  return rule.conditions.flatMap(
    ({ when, then, otherwise }) => (accepts(when, value) ? then : otherwise) ?? [],
  );
}

function ownChoices({ source }: Rule): unknown[] | undefined {
  return 'const' in source ? [source['const']] : (source['enum'] as unknown[] | undefined);
}

/** Every value that the rule lists, if it allows no others. */
export function choicesOf(rule: Rule): unknown[] | undefined {
  for (const part of conjuncts(rule)) {
    const own = ownChoices(part) ?? (part.source['type'] === 'null' ? [null] : undefined);
    if (own) return own;
    for (const branches of part.unions) {
      const choices = branches.map(choicesOf);
      if (choices.every(Boolean)) return choices.flat();
    }
  }
  return undefined;
}

/** Every value that the rule lists anywhere, whether or not it allows others. */
export function listedValues(rule: Rule): unknown[] {
  return ownChoices(rule) ?? [...rule.all, ...rule.unions.flat()].flatMap(listedValues);
}

/** The kinds of JSON value that the rule can accept. */
export function kindsOf(rule: Rule): string[] {
  const types = rule.keywords['type'] as string | string[] | undefined;
  return (rule.kinds ??= ['string', 'number', 'boolean', 'object', 'array', 'null'].filter(
    (kind) =>
      (!types || [types].flat().some((type) => type.replace('integer', 'number') === kind)) &&
      (ownChoices(rule)?.some((choice) => kindOf(choice) === kind) ?? true) &&
      rule.all.every((part) => kindsOf(part).includes(kind)) &&
      rule.unions.every((branches) => branches.some((branch) => kindsOf(branch).includes(kind))),
  ));
}
