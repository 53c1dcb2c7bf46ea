import { kindOf } from './json.js';
import { kindsOf, listedValues, type Rule } from './rule.js';

const DECIMAL = /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi;

function significantDigits(text: string): string {
  return /[1-9](\d*[1-9])?/.exec(text.replace(/e.*|\./gi, ''))?.[0] ?? '';
}

/** The number that the text spells, unless a digit of it would be lost. */
function toExactNumber(text: string): number | undefined {
  const number = DECIMAL.test(text) ? Number(text) : NaN;
  const isExact =
    Math.abs(number) <= Number.MAX_SAFE_INTEGER &&
    significantDigits(text) === significantDigits(`${number}`);
  return isExact ? number : undefined;
}

function parseExactly(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    for (const [token] of text.matchAll(STRING_OR_NUMBER)) {
      if (token[0] !== '"' && toExactNumber(token) === undefined) return undefined;
    }
    return value;
  } catch {
    return undefined;
  }
}

/** What a text that the rule rejects may stand for, losslessly. More than one is a guess. */
export function readingsOf(rule: Rule, text: string): unknown[] {
  const trimmed = text.trim();
  const lowerCase = trimmed.toLowerCase();
  const converted = /^[[{]/.test(trimmed)
    ? parseExactly(trimmed)
    : /^(true|false|null)$/.test(lowerCase)
      ? JSON.parse(lowerCase)
      : toExactNumber(trimmed);

  const folded = text.toLowerCase();
  const inOtherCase = listedValues(rule).filter(
    (value) => typeof value === 'string' && value.toLowerCase() === folded,
  );
  return [
    ...new Set(inOtherCase),
    ...(kindsOf(rule).includes(kindOf(converted)) ? [converted] : []),
  ];
}
