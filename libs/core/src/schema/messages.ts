import { choicesOf, conjuncts, kindsOf, type Rule } from './rule.js';

const FORMAT_EXAMPLES: Record<string, string> = {
  date: '2030-12-31',
  time: '14:30',
  'date-time': '2030-12-31T14:30:00Z',
  duration: 'P1DT2H',
  uri: 'https://example.com/page',
};

const count = (limit: unknown, noun: string): string => `${limit} ${noun}${limit === 1 ? '' : 's'}`;

/** What each limiting keyword asks for, worded to follow "must". */
export const DEMANDS: Record<string, (limit: unknown) => string> = {
  minimum: (limit) => `be at least ${limit}`,
  maximum: (limit) => `be at most ${limit}`,
  exclusiveMinimum: (limit) => `be more than ${limit}`,
  exclusiveMaximum: (limit) => `be less than ${limit}`,
  multipleOf: (limit) => `be a multiple of ${limit}`,
  minLength: (limit) => `have at least ${count(limit, 'character')}`,
  maxLength: (limit) => `have at most ${count(limit, 'character')}`,
  minItems: (limit) => `have at least ${count(limit, 'item')}`,
  maxItems: (limit) => `have at most ${count(limit, 'item')}`,
  minProperties: (limit) => `have at least ${count(limit, 'key')}`,
  maxProperties: (limit) => `have at most ${count(limit, 'key')}`,
  uniqueItems: () => 'have no duplicate items',
  pattern: (pattern) => `match the pattern ${pattern}`,
  format: (format) => {
    const example = FORMAT_EXAMPLES[format as string];
    return `be a valid ${format}${example ? `, such as ${example}` : ''}`;
  },
};

/** Lists as many values as fit a message; the schema has the rest. */
export function listValues(values: unknown[]): string {
  const shown: string[] = [];
  let length = 0;
  for (const value of new Set(values)) {
    if (length > 450) return `${shown.join(', ')}, and ${values.length - shown.length} more`;
    shown.push(JSON.stringify(value));
    length += shown.at(-1)!.length + 2;
  }
  return shown.join(', ');
}

export function oneOf(values: unknown[]): string {
  return `${values.length === 1 ? '' : 'one of '}${listValues(values)}`;
}

export function nameKind(kind: string): string {
  return kind === 'null' ? kind : `${/^[aio]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** What the rule expects, in a few words: its choices, or its types. */
export function expectation(rule: Rule): string {
  const choices = choicesOf(rule);
  if (choices) return oneOf(choices);
  const parts = conjuncts(rule);
  const branches = parts.flatMap((part) => part.unions)[0];
  const types = parts.find((part) => part.keywords['type'])?.keywords['type'] as string | undefined;
  if (branches && !types) return [...new Set(branches.map(expectation))].join(' or ');
  return (types ? [types].flat() : kindsOf(rule)).map(nameKind).join(' or ');
}

/** Says why a value of the wrong type was not converted. */
export function whyNotConverted(rule: Rule, value: unknown): string {
  const kinds = kindsOf(rule);
  if (typeof value !== 'string' || kinds.includes('string')) return '';
  if (kinds.includes('number') && /\d{16}/.test(value.slice(0, 99).replace('.', ''))) {
    return ': it has more digits than a number holds exactly';
  }
  if (kinds.includes('object') || kinds.includes('array')) return ': send JSON, not text';
  return kinds.includes('boolean') ? ': send true or false' : '';
}
