import { isObject, type JsonObject } from '../../schema/json.js';

const LIMIT = /^((exclusive)?m(in|ax)(imum|Length|Items)|multipleOf|pattern|format|uniqueItems)$/i;

/**
 * The published schema without its limits: what must hold before anything is written. Limits may
 * depend on other fields, so they are judged afterwards. The spelling of a date cannot wait.
 */
export function shapeOf(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(shapeOf);
  if (!isObject(schema)) return schema;
  const shape: JsonObject = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword === 'properties') {
      const properties = Object.entries(value as JsonObject);
      shape[keyword] = Object.fromEntries(properties.map(([key, child]) => [key, shapeOf(child)]));
    } else if (keyword === 'items' || keyword === 'anyOf') shape[keyword] = shapeOf(value);
    else if (!LIMIT.test(keyword) || (keyword === 'format' && /date|time/.test(`${value}`))) {
      shape[keyword] = value;
    }
  }
  return shape;
}
