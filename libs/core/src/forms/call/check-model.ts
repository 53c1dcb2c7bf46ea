import { standardOf } from '../../definition/publish.js';
import { compile } from '../../schema/compile.js';
import { explain } from '../../schema/explain.js';
import { copy, copyGraph, isObject, type JsonObject } from '../../schema/json.js';
import { copyWithinLimits } from '../../schema/limits.js';
import { standardIssues } from '../../schema/standard-issues.js';
import type { Outline } from '../outline/outline.js';
import type { Verdict } from '../port.js';
import { fieldsIn, toPointer, valueAt } from './paths.js';
import { toSent } from './values.js';

/** Judges a model by a schema of either kind, for forms that have no validators of their own. */
export async function checkModel(
  schema: unknown,
  jsonSchema: object,
  outline: Outline,
): Promise<Verdict> {
  const standard = standardOf(schema);
  const { rule } = compile(jsonSchema, false);
  const model = copyGraph(outline.field.value);
  const json = copyWithinLimits(toSent(outline), { size: Infinity });

  async function check(): Promise<Verdict> {
    // A copy for each check, because verdicts on objects are remembered.
    let issues = explain(rule, copy(json));
    let value = model;
    if (standard) {
      const result = await standard.validate(copyGraph(model));
      if (!result.issues) value = result.value;
      issues = standardIssues(result.issues ?? [], issues);
    }
    return { value, issues: [...issues].map(([path, message]) => ({ path, message })) };
  }

  const verdict = await check();
  if (!verdict.issues.length) return verdict;
  // A control that is cleared leaves `''` or `null`, where a schema's optional means absent.
  const failed = new Set(verdict.issues.map(({ path }) => path));
  const cleared = [...fieldsIn(outline)].filter(
    ({ field: { value }, required, path }) =>
      !required &&
      (value === '' || value === null) &&
      (failed.size > 20 || failed.has(toPointer(path))),
  );
  for (const { path } of cleared) {
    for (const parent of [model, json].map((root) => valueAt(root, path.slice(0, -1)))) {
      if (isObject(parent)) delete (parent as JsonObject)[path.at(-1)!];
    }
  }
  return cleared.length ? check() : verdict;
}
