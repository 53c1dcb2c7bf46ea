import { isObject, isPlainObject } from './json.js';
import { brokenSchema } from './keywords.js';

const STRUCTURE = /^(type|\w*[pP]roperties|required|\$ref|(any|one|all)Of|if|not|dependen\w+)$/;

const vetted = new WeakSet<object>();

/** Throws for what looks like a JSON Schema, but would lose its checks on the way to JSON. */
export function refuseMixedSchema(schema: unknown): void {
  if (!isObject(schema) || vetted.has(schema)) return;
  visit(schema, '#');
  const keys = Object.keys(schema);
  const isProperty = (key: string): boolean => isObject(schema[key]) && 'type' in schema[key];
  if (keys.some(isProperty) && !keys.some((key) => STRUCTURE.test(key))) {
    throw brokenSchema('#', 'lists properties; put them in { type: "object", properties }');
  }
  vetted.add(schema);
}

function visit(value: unknown, pointer: string): void {
  if (Object(value) !== value) return;
  const node = value as object;
  // What Zod has converted to JSON Schema carries a hidden `~standard` too.
  const isConverted =
    isPlainObject(node) && !Object.prototype.propertyIsEnumerable.call(node, '~standard');
  if ('~standard' in node && !isConverted) {
    throw brokenSchema(pointer, 'is a Standard Schema; make the whole one, as with z.object()');
  }
  if ('~refine' in node) throw brokenSchema(pointer, 'has a refinement, which JSON cannot hold');
  for (const [key, child] of Object.entries(node)) visit(child, `${pointer}/${key}`);
}
