import { Check } from 'typebox/schema';
import { isObject, setOwn, type JsonObject } from './json.js';
import { addCheck, brokenSchema, refinement, simpleCheck, toRegExp } from './keywords.js';
import { resolveReference } from './references.js';
import { propertyRules, type Rule } from './rule.js';

/** Turns a schema document into rules, by the place of each in it. The root is at `#`. */
export function buildRules(text: string): Map<Rule, string> {
  const root = JSON.parse(text);
  const rules = new Map<unknown, Rule>();
  const pointers = new Map<Rule, string>();
  const namesInheritedKey = Object.getOwnPropertyNames(Object.prototype).some((key) =>
    text.includes(`"${key}"`),
  );
  // `unevaluated…` works only if typebox sees every keyword itself, which rules out our shortcuts.
  const tracksEvaluation = text.includes('"unevaluated');

  function build(schema: unknown, outerBase: JsonObject, pointer: string): Rule {
    const known = rules.get(schema);
    if (known) return known;
    const source = schema === true ? {} : schema === false ? { enum: [] } : schema;
    if (!isObject(source)) throw brokenSchema(pointer, 'is not a schema');

    const keywords: JsonObject = {};
    const rule: Rule = {
      source,
      keywords,
      namesInheritedKey,
      properties: new Map(),
      patternProperties: [],
      prefixItems: [],
      all: [],
      unions: [],
      conditions: [],
    };
    rules.set(schema, rule);
    pointers.set(rule, pointer);

    const base = /^[^#]/.test(`${source['$id'] ?? ''}`) ? source : outerBase;
    const child = (value: unknown, path: string): Rule => build(value, base, `${pointer}/${path}`);
    for (const [keyword, value] of Object.entries(source)) {
      const at = `${pointer}/${keyword}`;
      if (/^\$(r|dynamicR|recursiveR)ef$/.test(keyword)) {
        const target = resolveReference(`${value}`, base, root);
        if (!target) throw brokenSchema(at, `points to "${value}", which is not in the schema`);
        addReference(rule, build(...target, `${value}`));
      } else {
        addCheck(keywords, simpleCheck(keyword, value, at));
        // What is evaluated is not tracked into a property or an item, so the shortcut fits there.
        const remembers = tracksEvaluation && /properties|items/i.test(keyword);
        addSubschemas(rule, keyword, value, child, at, remembers ? remembering : keywordsOf);
      }
    }
    if (source['nullable'] === true && source['type']) {
      keywords['type'] = [source['type'], 'null'].flat();
    }
    if (!tracksEvaluation) checkOtherKeysOurselves(rule);
    return rule;
  }

  function addReference(rule: Rule, target: Rule): void {
    rule.all.push(target);
    addCheck(rule.keywords, tracksEvaluation ? { allOf: [target.keywords] } : remembering(target));
  }

  build(root, root, '#');
  return pointers;
}

const keywordsOf = (rule: Rule): JsonObject => rule.keywords;

/** Branches of a recursive union would check the same subtree again, at every level. */
function remembering(rule: Rule): JsonObject {
  const verdicts = new WeakMap<object, boolean>();
  return refinement((value: object) => {
    if (Object(value) !== value) return Check(rule.keywords, value);
    if (!verdicts.has(value)) verdicts.set(value, Check(rule.keywords, value));
    return verdicts.get(value)!;
  });
}

function addSubschemas(
  rule: Rule,
  keyword: string,
  value: unknown,
  child: (schema: unknown, path: string) => Rule,
  pointer: string,
  checkOf: (rule: Rule) => JsonObject,
): void {
  const { keywords, source } = rule;
  const one = (): Rule => {
    const built = child(value, keyword);
    keywords[keyword] = checkOf(built);
    return built;
  };
  const list = (): Rule[] => {
    if (!Array.isArray(value)) throw brokenSchema(pointer, 'is not a list');
    const built = value.map((schema, index) => child(schema, `${keyword}/${index}`));
    addCheck(keywords, { [keyword]: built.map(checkOf) });
    return built;
  };
  const named = (): [string, Rule][] => {
    if (!isObject(value)) throw brokenSchema(pointer, 'is not an object');
    const checks: JsonObject = (keywords[keyword] = {});
    return Object.entries(value).map(([key, schema]) => {
      const isNames = keyword === 'dependencies' && Array.isArray(schema);
      const built = child(isNames ? { required: schema } : schema, `${keyword}/${key}`);
      setOwn(checks, key, checkOf(built));
      return [key, built];
    });
  };
  const optional = (name: string): Rule | undefined =>
    name in source ? child(source[name], name) : undefined;

  switch (keyword) {
    case 'properties':
      rule.properties = new Map(named());
      break;
    case 'patternProperties':
      rule.patternProperties = named().map(([key, built]) => [toRegExp(key, pointer), built]);
      break;
    case 'additionalProperties':
      rule.otherProperties = one();
      break;
    case 'prefixItems':
      rule.prefixItems = list();
      break;
    case 'items':
      if (Array.isArray(value)) rule.prefixItems = list();
      else rule.otherItems = one();
      break;
    case 'additionalItems':
      if (Array.isArray(source['items'])) rule.otherItems = one();
      break;
    case 'propertyNames':
      rule.names = one();
      break;
    case 'allOf':
      rule.all.push(...list());
      break;
    case 'anyOf':
    case 'oneOf':
      rule.unions.push(list());
      break;
    case 'if':
      rule.conditions.push({ when: one(), then: optional('then'), otherwise: optional('else') });
      break;
    case 'dependencies':
    case 'dependentSchemas':
      for (const [key, then] of named()) {
        rule.conditions.push({ when: child({ required: [key] }, keyword), then });
      }
      break;
    case 'then':
    case 'else':
    case 'not':
    case 'contains':
    case 'unevaluatedItems':
    case 'unevaluatedProperties':
      one();
  }
}

/** For these two keywords typebox compiles a pattern for every object, always with the `u` flag. */
function checkOtherKeysOurselves(rule: Rule): void {
  if (!rule.otherProperties && !rule.patternProperties.length) return;
  delete rule.keywords['additionalProperties'];
  delete rule.keywords['patternProperties'];
  const meetsRules = (value: JsonObject, key: string): boolean =>
    propertyRules(rule, key).every(
      (child) => child === rule.properties.get(key) || Check(child.keywords, value[key]),
    );
  addCheck(
    rule.keywords,
    refinement(
      (value) => !isObject(value) || Object.keys(value).every((key) => meetsRules(value, key)),
    ),
  );
}
