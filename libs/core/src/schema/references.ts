import { isObject, type JsonObject } from './json.js';

/** A schema, and the resource that its own `#` references start from. */
export type Located = [schema: unknown, base: JsonObject];

/** Finds the target of a `$ref` within one schema document. Nothing is fetched. */
export function resolveReference(
  reference: string,
  base: JsonObject,
  root: JsonObject,
): Located | undefined {
  const [id = '', fragment = ''] = reference.split('#');
  const resource = id ? find(root, (schema) => schema['$id'] === id) : base;
  if (!resource) return undefined;

  let target: unknown = resource;
  if (fragment.startsWith('/')) {
    for (const token of fragment.split('/').slice(1)) {
      const key = decodeURIComponent(token).replaceAll('~1', '/').replaceAll('~0', '~');
      target = Object.hasOwn(Object(target), key) ? (target as JsonObject)[key] : undefined;
    }
  } else if (fragment) {
    target = find(
      resource,
      ({ $anchor, $dynamicAnchor, $id }) =>
        $anchor === fragment || $dynamicAnchor === fragment || $id === `#${fragment}`,
    );
  }
  return target === undefined ? undefined : [target, resource];
}

function find(value: unknown, matches: (schema: JsonObject) => boolean): JsonObject | undefined {
  if (isObject(value) && matches(value)) return value;
  for (const child of typeof value === 'object' && value ? Object.values(value) : []) {
    const found = find(child, matches);
    if (found) return found;
  }
  return undefined;
}
