import type { JsonObject } from '../../schema/json.js';
import type { Memory, Outline } from './outline.js';

/** One schema that admits what any of these admit. Rows may differ, say by what is locked in them. */
function mergeSchemas(all: (JsonObject | undefined)[]): JsonObject | undefined {
  const schemas = all.filter((schema) => schema !== undefined);
  const distinct = [
    ...new Map(
      schemas.map((schema) => [JSON.stringify({ ...schema, description: 0 }), schema]),
    ).values(),
  ];
  if (distinct.length < 2) return schemas[0];
  const groups = distinct.map((schema) => schema['properties'] as Record<string, JsonObject>);
  if (!groups.every(Boolean)) return { anyOf: distinct };
  const properties = Object.keys(Object.assign({}, ...groups)).map((key) => [
    key,
    mergeSchemas(groups.map((group) => group[key])),
  ]);
  return { ...schemas[0], properties: Object.fromEntries(properties) };
}

/** Gives a list its schema and its rules for rows. Returns notes for its description. */
export function outlineList(node: Outline, memory: Memory, outlineNewRow: () => Outline): string[] {
  const { field, hint, declared } = node;
  const rows = [...node.children!.values()];
  // An empty list shows nothing of its rows, so the last ones seen stand in, or else the hint.
  const samples = rows.length ? rows : [memory.row ?? outlineNewRow()];
  memory.row = rows[0] ?? memory.row;
  node.row = samples[0];
  node.keepsData = samples.some((row) => !row.isWhole);

  const items = mergeSchemas(samples.map((row) => row.schema));
  if (!items) return [];
  const { key, create } = hint;
  const schema: JsonObject = (node.schema = {
    minItems: field.minLength,
    maxItems: field.maxLength,
    ...declared,
    type: 'array',
    items,
  });
  const canGrow = create || !node.keepsData;
  if (!canGrow) schema['maxItems'] = rows.length;

  if (key) {
    const type =
      typeof samples[0]!.children?.get(key)?.field.value === 'number' ? 'number' : 'string';
    schema['items'] = {
      ...items,
      properties: { [key]: { type }, ...(items['properties'] as object) },
    };
    const isKeyOffered = key in Object(items['properties']);
    const growth = isKeyOffered ? '; any other is new' : '; leave it out for a new row';
    return [
      `Send every row to keep, in order. Rows are matched by "${key}"${canGrow ? growth : ''}.`,
    ];
  }
  if (!node.keepsData)
    return node.row!.children ? ['Replaces the list: send every row whole.'] : [];
  schema['minItems'] = rows.length;
  return ['Rows are positional: each changes the row in its place, and {} leaves one as it is.'];
}
