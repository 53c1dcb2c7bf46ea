import { failure } from '../definition/failure.js';
import type { Limits } from '../definition/options.js';
import { Refusal } from '../call/refusal.js';
import { setOwn, type JsonObject } from './json.js';

/**
 * Copies input as JSON would carry it, so that a call from the page behaves as an agent's does and
 * the caller's object is never shared. Throws as soon as a limit is passed; `level` is how deep the
 * input already lies.
 */
export function copyWithinLimits(input: unknown, limits: Limits, level = 0): unknown {
  const { depth = 64, size = 8_000_000 } = limits;
  let left = size;

  function tooLarge(limit: string): never {
    throw new Refusal(failure('too_large', `The input has more than ${limit}. Send less.`));
  }

  function visit(given: unknown, at: number): unknown {
    const toJSON = typeof given === 'object' && (given as Date | null)?.toJSON;
    const value: unknown = typeof toJSON === 'function' ? toJSON.call(given) : given;
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0) tooLarge(`${size} characters and values`);
    if (typeof value !== 'object' || value === null) return value;
    if (at >= depth) tooLarge(`${depth} levels of nesting`);

    if (Array.isArray(value)) {
      if (value.length > left) tooLarge(`${size} characters and values`);
      const items: unknown[] = [];
      for (const item of value) items.push(visit(item, at + 1) ?? null);
      return items;
    }
    const result: JsonObject = {};
    for (const key of Object.keys(value)) {
      left -= key.length;
      const item = visit((value as JsonObject)[key], at + 1);
      if (item !== undefined) setOwn(result, key, item);
    }
    return result;
  }

  return visit(input, level);
}
