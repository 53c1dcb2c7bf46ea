import { isObject, type JsonObject } from './json.js';

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const TIME =
  /^([01]\d|2[0-3]):[0-5]\d(:([0-5]\d|60)(\.\d+)?)?(z|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)?$/i;

const isNumber = (value: unknown): boolean => typeof value === 'number';
const isString = (value: unknown): boolean => typeof value === 'string';
const isNames = (value: unknown): boolean => Array.isArray(value) && value.every(isString);

/** The keywords that hold no schema, each with a test of its own value. */
const WELL_FORMED: Record<string, (value: unknown) => boolean> = {
  type: (value) => [value].flat().every((type) => TYPES.includes(type as string)),
  const: () => true,
  enum: Array.isArray,
  required: isNames,
  dependentRequired: (value) => isObject(value) && Object.values(value).every(isNames),
  format: isString,
  pattern: isString,
  uniqueItems: (value) => typeof value === 'boolean',
  multipleOf: (value) => isNumber(value) && (value as number) > 0,
  minimum: isNumber,
  maximum: isNumber,
  exclusiveMinimum: isNumber,
  exclusiveMaximum: isNumber,
  minLength: isNumber,
  maxLength: isNumber,
  minItems: isNumber,
  maxItems: isNumber,
  minContains: isNumber,
  maxContains: isNumber,
  minProperties: isNumber,
  maxProperties: isNumber,
};

export function brokenSchema(pointer: string, problem: string): Error {
  return Error(`its schema is broken: ${pointer} ${problem}`);
}

export function toRegExp(pattern: string, pointer: string): RegExp {
  // Real schemas hold patterns such as `[\w-\.]`, which are valid only without the `u` flag.
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {
      continue;
    }
  }
  throw brokenSchema(pointer, 'is not a regular expression');
}

/** A check of our own, in the form that typebox runs. */
export function refinement<Value>(check: (value: Value) => boolean): JsonObject {
  return { '~refine': [{ check, error: () => '' }] };
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => JSON.stringify(key) + canonical(value[key]))}}`;
}

function hasNoDuplicates(items: unknown): boolean {
  return !Array.isArray(items) || new Set(items.map(canonical)).size === items.length;
}

/** What typebox must check for one keyword that holds no schema. */
export function simpleCheck(keyword: string, value: unknown, pointer: string): JsonObject {
  if (!Object.hasOwn(WELL_FORMED, keyword)) return {};
  // typebox skips a keyword that it cannot read, which would let everything through.
  if (!WELL_FORMED[keyword]!(value)) {
    throw brokenSchema(pointer, `cannot be ${JSON.stringify(value)}`);
  }
  if (keyword === 'pattern') return { pattern: toRegExp(value as string, pointer) };
  // The standard demands seconds and an offset; tools and `<input type="time">` mean `14:30`.
  if (keyword === 'format' && value === 'time') return { allOf: [{ pattern: TIME }] };
  // typebox compares hashes, which are equal for `[[1], 2]` and `[[1, 2]]`.
  if (keyword === 'uniqueItems') return value ? refinement(hasNoDuplicates) : {};
  return { [keyword]: value };
}

/** Adds a check to those already in `keywords`. */
export function addCheck(keywords: JsonObject, check: JsonObject): void {
  for (const [keyword, value] of Object.entries(check)) {
    const earlier = keywords[keyword];
    keywords[keyword] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
}
