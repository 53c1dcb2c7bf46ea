import type { StandardSchemaV1 } from '@standard-schema/spec';
import { Refusal } from '../call/refusal.js';
import type { CompiledSchema } from './compile.js';
import { conform, type ConformOptions } from './conform.js';
import { explain } from './explain.js';
import { addIssue, invalidInput } from './issues.js';
import { copy } from './json.js';
import { accepts } from './rule.js';
import { standardIssues } from './standard-issues.js';

/** Returns input that meets a JSON Schema, with defaults and repairs, or throws a `Refusal`. */
export function checkJsonInput(
  { rule, hasDefaults }: CompiledSchema,
  input: unknown,
  options: ConformOptions,
): unknown {
  // Most input is right, and is spared the search for something to repair.
  let value = hasDefaults ? conform(rule, input, { limits: options.limits, repair: false }) : input;
  if (accepts(rule, value)) return value;
  // A default can clash with another keyword, such as `oneOf`; that is not the caller's mistake.
  if (value !== input && accepts(rule, input)) return input;

  if (options.repair) value = conform(rule, input, options);
  const issues = explain(rule, value);
  if (!issues.size) {
    if (accepts(rule, value)) return value;
    addIssue(issues, '', 'does not match the schema');
  }
  throw new Refusal(invalidInput(issues));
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
