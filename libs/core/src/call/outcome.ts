import { failure, isToolFailure, type ToolFailure } from '../definition/failure.js';
import type { ToolEntry } from '../registration/entry.js';
import type { CompiledSchema } from '../schema/compile.js';
import { explain } from '../schema/explain.js';
import { listIssues } from '../schema/issues.js';
import { isObject, type JsonObject } from '../schema/json.js';
import { conjuncts, type Rule } from '../schema/rule.js';
import type { CallContext } from './context.js';
import { isPublicError } from './refusal.js';
import { toJson } from './to-json.js';

/** Chrome's guides tell tools to fail by returning `{ error: '…' }`. */
export function isReportedFailure(json: unknown): json is JsonObject {
  return isObject(json) && typeof json['error'] === 'string' && json['error'] !== '';
}

function declaresError(rule: Rule): boolean {
  return conjuncts(rule).some(
    (part) => part.properties.has('error') || part.unions.flat().some(declaresError),
  );
}

/** What a returned value means: JSON, `undefined`, or a failure. Throws if it has no JSON form. */
export function outcomeOfResult(
  { entry, tool }: CallContext,
  result: unknown,
  output: CompiledSchema | undefined,
): unknown {
  const json = toJson(result, entry.host.unwrap);
  if (isToolFailure(json)) return json;

  if (isReportedFailure(json) && !(output && declaresError(output.rule))) {
    const { code } = json;
    return {
      ...json,
      isError: true,
      code: code == null || Object(code) === code ? 'failed' : `${code}`,
    };
  }

  const issues = output ? listIssues(explain(output.rule, json ?? null)) : [];
  if (issues.length) {
    const problems = issues.map(({ path, message }) => `${path || 'it'} ${message}`).join('; ');
    entry.report(
      Error(`The result of "${tool.name}" misses its outputSchema: ${problems}`),
      'output',
    );
  }
  return json;
}

/** The failure for something thrown. Only a `ToolError` gets its words through to the agent. */
export function outcomeOfError(entry: ToolEntry, error: unknown): ToolFailure {
  if (isPublicError(error)) {
    try {
      return toJson(error, entry.host.unwrap) as ToolFailure;
    } catch (unserializable) {
      entry.report(unserializable, 'output');
    }
  } else entry.report(error, 'execute');
  return failure('internal', 'The action failed unexpectedly, and may have partly run.');
}
