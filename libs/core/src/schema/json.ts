export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object literal of any realm, and no instance of a class. */
export function isPlainObject(value: unknown): value is JsonObject {
  return isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
}

export function isBlank(value: unknown): boolean {
  return value === '' || value == null;
}

export function kindOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** Assigns a property, also when its name is `__proto__`. */
export function setOwn(target: JsonObject, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else {
    Object.defineProperty(target, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
}

/** Copies arrays and plain objects at every depth, and keeps anything else. */
export function copy<Value>(value: Value, withoutPrototype = false): Value {
  if (Array.isArray(value)) return value.map((item) => copy(item, withoutPrototype)) as Value;
  if (!isPlainObject(value)) return value;
  const result: JsonObject = withoutPrototype ? Object.create(null) : {};
  for (const key of Object.keys(value)) setOwn(result, key, copy(value[key], withoutPrototype));
  return result as Value;
}

/** `copy` for the application's own data, which may refer to itself. */
export function copyGraph<Value>(value: Value, copies = new Map<unknown, object>()): Value {
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  if (!copies.has(value)) {
    const result = (Array.isArray(value) ? [] : {}) as JsonObject;
    copies.set(value, result);
    for (const [key, item] of Object.entries(value)) setOwn(result, key, copyGraph(item, copies));
  }
  return copies.get(value) as Value;
}

export function without(object: JsonObject, keys: readonly string[]): JsonObject {
  const rest: JsonObject = {};
  for (const key of Object.keys(object)) if (!keys.includes(key)) setOwn(rest, key, object[key]);
  return rest;
}
