import { isPlainObject, setOwn, type JsonObject } from '../schema/json.js';
import { isObservable } from './observable.js';
import { isPublicError } from './refusal.js';

/** Cycles are rare, so only values that lie deeper than this pay for the search. */
const CYCLE_CHECK_DEPTH = 16;

/** For keys and short values, looking for a surrogate is much faster than calling the built-in. */
function wellFormed(text: string): string {
  let plain = 0;
  if (text.length < 24) while (plain < text.length && text.charCodeAt(plain) < 0xd800) plain++;
  return plain === text.length ? text : text.toWellFormed();
}

/** Also one from another frame, and one that only poses as an error, as `HttpErrorResponse` does. */
export function isError(value: unknown): boolean {
  if (Object(value) !== value || isPlainObject(value)) return false;
  const { name, message } = value as Partial<Error>;
  return (
    value instanceof Error ||
    Object.prototype.toString.call(value) === '[object Error]' ||
    (typeof message === 'string' && typeof name === 'string' && name.endsWith('ErrorResponse'))
  );
}

function hasMembers(instance: object): boolean {
  const names = isPlainObject(instance)
    ? []
    : Object.getOwnPropertyNames(Object.getPrototypeOf(instance));
  return names.some((name) => name !== 'constructor');
}

/** Copies a result as plain JSON. Throws where `JSON.stringify` would lose it or make it up. */
export function toJson(result: unknown, unwrap?: (value: unknown) => unknown): unknown {
  const ancestors = new Set<unknown>();

  function refuse(what: string): never {
    throw TypeError(`The tool's result holds ${what}, which has no JSON form.`);
  }

  function visit(value: unknown, depth: number, isProperty?: boolean): unknown {
    switch (typeof value) {
      case 'string':
        return wellFormed(value);
      case 'number':
        return Number.isFinite(value) ? value : `${value}`;
      case 'bigint':
        return `${value}`;
      case 'symbol':
        return refuse('a symbol');
      case 'boolean':
      case 'undefined':
        return value;
    }
    if (value === null) return null;

    const isTracked = depth > CYCLE_CHECK_DEPTH;
    if (isTracked && ancestors.has(value)) refuse('a cycle');
    if (isTracked) ancestors.add(value);
    const inner = unwrap ? unwrap(value) : value;
    const json =
      inner !== value
        ? visit(inner, depth + 1, isProperty)
        : typeof value !== 'function'
          ? visitObject(value as JsonObject, depth + 1)
          : // A method is no data, as in JSON.
            isProperty
            ? undefined
            : refuse('a function');
    if (isTracked) ancestors.delete(value);
    return json;
  }

  function visitItems(items: Iterable<unknown>, depth: number): unknown[] {
    const json: unknown[] = [];
    for (const item of items) json.push(visit(item, depth) ?? null);
    return json;
  }

  function visitObject(value: JsonObject, depth: number): unknown {
    if (Array.isArray(value)) return visitItems(value, depth);
    const isLiteral = value.constructor === Object && !value['toJSON'] && !value['subscribe'];
    return isLiteral ? visitProperties(value, depth) : visitInstance(value, depth);
  }

  function visitInstance(value: JsonObject, depth: number): unknown {
    // Tags rather than `instanceof`, which fails across frames.
    const tag = Object.prototype.toString.call(value);
    // Before `toJSON`, which in some HTTP clients' errors dumps the request and its headers.
    if (isError(value) && !isPublicError(value)) throw value;
    if (typeof value['toJSON'] === 'function') {
      return visit(
        value['toJSON']() ?? (tag === '[object Date]' ? refuse('an invalid date') : null),
        depth,
      );
    }
    if (tag === '[object Map]') {
      const pairs = [...(value as unknown as Map<unknown, unknown>)];
      return visit(
        pairs.every(([key]) => typeof key === 'string') ? Object.fromEntries(pairs) : pairs,
        depth,
      );
    }
    if (tag !== '[object Object]') {
      return Symbol.iterator in value && tag !== '[object String]'
        ? visitItems(value as Iterable<unknown>, depth)
        : value.valueOf() !== value
          ? visit(value.valueOf(), depth)
          : refuse(tag);
    }
    if (isObservable(value)) refuse('an Observable');
    // Its data, if any, is in private fields or getters, and `{}` would pass for the result.
    if (!Object.keys(value).length && hasMembers(value)) refuse('an object without public data');
    return visitProperties(value, depth);
  }

  function visitProperties(value: JsonObject, depth: number): JsonObject {
    const json: JsonObject = {};
    // V8 reads properties much faster in this kind of loop.
    for (const key in value) {
      if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
      const item = visit(value[key], depth, true);
      if (item !== undefined) setOwn(json, wellFormed(key), item);
    }
    return json;
  }

  return visit(result, 0);
}
