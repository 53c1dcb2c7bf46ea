import type { JsonObject } from '../../schema/json.js';
import { toDayText } from '../outline/dates.js';
import { toDotted, type Outline } from '../outline/outline.js';

export const UNREADABLE = Symbol();

function scratchCopyOf(input: HTMLInputElement): HTMLInputElement {
  return Object.assign(input.ownerDocument.createElement('input'), { type: input.type });
}

/** What the model would hold had a person entered this. */
export function toModelValue({ date, elements, declared }: Outline, sent: unknown): unknown {
  if (typeof sent !== 'string') return sent;
  if (sent === '') return date ? null : sent;
  const input = elements[0] as HTMLInputElement | undefined;
  if (input && /date|time|month|week|number/.test(input.type)) {
    const scratch = Object.assign(scratchCopyOf(input), { value: sent });
    if (!scratch.value) return UNREADABLE;
    if (!date) return sent;
    return date.asNumber ? scratch.valueAsNumber : (scratch.valueAsDate ?? new Date(sent));
  }
  if (!date) return sent;
  const isDay = declared['format'] !== 'date-time';
  const parsed = new Date(isDay ? `${sent}T00:00${date.utc ? 'Z' : ''}` : sent);
  return Number.isNaN(+parsed) ? UNREADABLE : parsed;
}

/** A single value as an agent would send it. */
export function toSentValue({ date, declared }: Outline, value: unknown): unknown {
  if (!date || value == null || typeof value === 'string') return value;
  const time = new Date(value as Date);
  const { input, asNumber } = date;
  if (input?.type === 'datetime-local' && !asNumber) {
    return new Date(+time - time.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16);
  }
  if (input) {
    const scratch = scratchCopyOf(input);
    if (asNumber) scratch.valueAsNumber = +time;
    else scratch.valueAsDate = time;
    return scratch.value;
  }
  return declared['format'] === 'date-time' ? time.toJSON() : toDayText(time, date);
}

/** The field's value with its dates as text, without the fields that `includes` turns down. */
export function toSent(node: Outline, includes: (field: Outline) => boolean = () => true): unknown {
  const { value } = node.field;
  if (!node.children || value == null) return toSentValue(node, value);
  const children = [...node.children].filter(([, child]) => includes(child));
  return node.isList
    ? children.map(([, child]) => toSent(child, includes))
    : Object.fromEntries(children.map(([key, child]) => [key, toSent(child, includes)]));
}

/** The values at these paths, in the model's own shape. Never a secret. */
export function readBack(root: Outline, paths: readonly string[]): unknown {
  const wanted = paths.map((path) => `${toDotted(path)}.`);
  const isOnPath = (own: string): boolean =>
    wanted.some((path) => path.startsWith(own) || own.startsWith(path));
  return toSent(
    root,
    ({ isSecret, pattern, path }) =>
      !isSecret && (isOnPath(`${pattern}.`) || isOnPath(`${path.join('.')}.`)),
  );
}

/** An empty value in the shape of this field, so that the controls of a new row have their fields. */
export function blankOf(node: Outline): unknown {
  if (node.isList) return [];
  if (node.entry) return {};
  if (node.children)
    return Object.fromEntries([...node.children].map(([key, child]) => [key, blankOf(child)]));
  const schema: JsonObject = node.schema ?? node.declared;
  const type = `${schema['type'] ?? typeof (schema['enum'] as unknown[] | undefined)?.[0]}`;
  return type === 'boolean' ? false : !node.date && type.startsWith('string') ? '' : null;
}
