import type { SchemaNode } from './schema-node.js';

const MAX_TEXT_LENGTH = 200;

function numberAt(schema: SchemaNode, keyword: string): number | undefined {
  const value = schema[keyword];
  return typeof value === 'number' ? value : undefined;
}

export function sampleText(schema: SchemaNode): string {
  const now = new Date().toISOString();
  const byFormat = new Map<unknown, string>([
    ['date', now.slice(0, 10)],
    ['date-time', `${now.slice(0, 19)}Z`],
    ['time', '12:00:00Z'],
    ['email', 'name@example.com'],
    ['uri', 'https://example.com/'],
    ['uuid', '00000000-0000-4000-8000-000000000000'],
  ]);
  const length = Math.min(numberAt(schema, 'minLength') ?? 0, MAX_TEXT_LENGTH);
  return byFormat.get(schema['format']) ?? ''.padEnd(length, 'x');
}

export function sampleNumber(schema: SchemaNode, isInteger: boolean): number {
  const above = numberAt(schema, 'exclusiveMinimum') ?? -Infinity;
  const below = numberAt(schema, 'exclusiveMaximum') ?? Infinity;
  const min = Math.max(numberAt(schema, 'minimum') ?? -Infinity, above);
  const max = Math.min(numberAt(schema, 'maximum') ?? Infinity, below);
  const step = numberAt(schema, 'multipleOf') || 1;
  const lowest = Math.ceil(min / step) * step;
  const highest = Math.floor(max / step) * step;
  const middle = isInteger ? Math.round((min + max) / 2) : (min + max) / 2;
  const fits = (value: number): boolean =>
    value >= min && value <= max && value > above && value < below;
  return [0, lowest, lowest + step, highest, highest - step, middle].find(fits) ?? 0;
}
