import type { StandardSchemaV1 } from '@standard-schema/spec';
import { Refusal } from '../call/refusal.js';
import type { CompiledSchema } from './compile.js';
import { conform, type ConformOptions } from './conform.js';
import { explain } from './explain.js';
import { addIssue, invalidInput } from './issues.js';
import { copy } from './json.js';
import { accepts, type Rule } from './rule.js';
import { standardIssues } from './standard-issues.js';

/** Returns input that meets a JSON Schema, with defaults and repairs, or throws a `Refusal`. */
export function checkJsonInput(
  schema: CompiledSchema,
  input: unknown,
  options: ConformOptions,
): unknown {
  const { rule, defaulted } = schema;
  // Most input is right, and is spared the search for something to repair.
  let value = defaulted.length
    ? conform(rule, input, { limits: options.limits, repair: false })
    : input;
  if (accepts(rule, value)) return value;
  if (options.repair) {
    value = conform(rule, input, options);
    if (accepts(rule, value)) return value;
  }

  // A default can clash with another keyword, such as `oneOf`; that is not the caller's mistake.
  if (defaulted.length) {
    const bare = conform(rule, input, { ...options, defaults: new Set() });
    if (accepts(rule, bare)) return withFittingDefaults(schema, bare, options);
  }
  const issues = explain(rule, value);
  if (!issues.size) addIssue(issues, '', 'does not match the schema');
  throw new Refusal(invalidInput(issues));
}

function withFittingDefaults(
  { rule, defaulted }: CompiledSchema,
  valid: unknown,
  { limits }: ConformOptions,
): unknown {
  const defaults = new Set<Rule>();
  const completed = (): unknown => conform(rule, valid, { limits, repair: false, defaults });
  for (const each of defaulted) {
    defaults.add(each);
    if (!accepts(rule, completed())) defaults.delete(each);
  }
  return completed();
}

/** The same for a Standard Schema, which judges for itself; its JSON form guides the repair. */
export async function checkStandardInput(
  standard: StandardSchemaV1.Props,
  { rule }: CompiledSchema,
  input: unknown,
  options: ConformOptions,
): Promise<unknown> {
  // Copies, because a transform may change what it is given.
  let result = await standard.validate(copy(input));
  const value = result.issues && options.repair ? conform(rule, input, options) : input;
  if (value !== input) result = await standard.validate(copy(value));
  if (!result.issues) return result.value;
  throw new Refusal(invalidInput(standardIssues(result.issues, explain(rule, value))));
}
