import { isBlank, kindOf, without, type JsonObject } from '../../schema/json.js';
import type { FormPort } from '../port.js';
import { choicesOfControls } from './choices.js';
import { limitsOfControl, schemaOfControl } from './controls.js';
import { toDayText } from './dates.js';
import type { Memory, Outline } from './outline.js';

/** Gives a field with a single value its schema and date style. Returns notes for its description. */
export function outlineLeaf(
  node: Outline,
  memory: Memory,
  parsesDates: boolean,
  valueOfChoice: FormPort['valueOfChoice'],
): string[] {
  const { field, hint, declared, elements, required, isRow } = node;
  const { value, min, max } = field;
  const [input] = elements as HTMLInputElement[];
  const notes: string[] = [];

  // Remembered, so that clearing a field does not change its type.
  if (value instanceof Date) {
    memory.type = 'date';
    memory.utc ??= +value % 86_400_000 === 0;
  } else if (value != null && (value !== '' || !memory.type)) memory.type = typeof value;

  const control = isRow && input?.type === 'checkbox' ? { type: 'string' } : schemaOfControl(input);
  const isTyped = ['type', 'enum', 'const', 'anyOf', 'oneOf'].some(
    (keyword) => keyword in declared,
  );
  const isTemporal = /date|time|month|week/.test(`${input?.type}`);
  const wantsDate = isTemporal || /^date/.test(`${declared['format']}`);
  const isParsed = !memory.type && wantsDate && parsesDates;
  if (
    hint.date ??
    (memory.type === 'date' || isParsed || (isTemporal && memory.type === 'number'))
  ) {
    node.date = {
      input: isTemporal ? input : undefined,
      asNumber: memory.type === 'number' || (isParsed && input?.type === 'datetime-local'),
      utc: isTemporal || Boolean(memory.utc),
    };
  }

  const { date } = node;
  const type = date ? 'string' : (field.type ?? memory.type ?? control?.['type']);
  if (!isTyped && !/^(string|number|boolean)$/.test(`${type}`)) return notes;
  let schema: JsonObject = Object.assign(
    {},
    type === 'string' && control,
    { type: isTyped ? undefined : type, minLength: field.minLength, maxLength: field.maxLength },
    date ? !isTemporal && { format: 'date' } : { minimum: min, maximum: max },
    field.format && { format: field.format },
  );
  if (date && min) notes.push(`Not before ${toDayText(min, date)}.`);
  if (date && max) notes.push(`Not after ${toDayText(max, date)}.`);
  for (const pattern of field.patterns ?? []) {
    // JSON Schema has no flags, and a pattern without its flags could refuse what the form accepts.
    if (schema['pattern'] || /[imsv]/.test(pattern.flags)) notes.push(`Must match ${pattern}.`);
    else schema['pattern'] = pattern.source;
  }
  Object.assign(schema, declared);
  const limits = isRow ? undefined : limitsOfControl(input, value);
  for (const keyword in limits) schema[keyword] ??= limits[keyword];

  const types = [schema['type'] ?? []].flat() as string[];
  const listed = schema['enum'] as unknown[] | undefined;
  // A hint may list the objects that the options stand for.
  const listsObjects = listed?.some((choice) => Object(choice) === choice);
  const choices = listsObjects
    ? undefined
    : choicesOfControls(node, types[0] ?? typeof listed?.[0], valueOfChoice)?.filter(
        ({ const: choice }) => (isBlank(choice) ? !required : (listed?.includes(choice) ?? true)),
      );

  if (choices) {
    const distinct = new Map(choices.map((choice) => [choice.const, choice]));
    const kinds = new Set(choices.map((choice) => kindOf(choice.const)));
    if (!choices.some((choice) => choice.const !== null)) return notes;
    if (kinds.size > 1) schema['type'] = undefined;
    else if (!isTyped) [schema['type']] = kinds;
    schema['enum'] = [...distinct.keys()];
    if (choices.some(({ const: choice, title }) => title && title !== `${choice}`)) {
      schema['oneOf'] = [...distinct.values()];
    }
  } else if (!required && !isRow && !listed && types.length) {
    // An optional field can be cleared, as a person would clear it.
    if (date || /number|integer/.test(`${types}`) || (value === null && !control))
      memory.isNullable = true;
    if (memory.isNullable) schema['type'] = [...new Set([...types, 'null'])];
    const { minLength, pattern, format } = schema;
    if (!date && (minLength || pattern || format)) {
      schema = without(schema, ['minLength', 'pattern', 'format']);
      schema['anyOf'] = [{ minLength, pattern, format }, { const: '' }];
    }
  }
  node.schema = schema;
  return notes;
}
