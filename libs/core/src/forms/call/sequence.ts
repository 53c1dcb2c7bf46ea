import { confirm, needsConfirmation } from '../../call/confirm.js';
import { assertMayContinue, unavailable } from '../../call/context.js';
import { isReportedFailure } from '../../call/outcome.js';
import { Refusal } from '../../call/refusal.js';
import { resultOf } from '../../call/steps.js';
import { toJson } from '../../call/to-json.js';
import { failure, type ToolFailure } from '../../definition/failure.js';
import { invalidInput, listIssues, type Issues } from '../../schema/issues.js';
import { copyGraph, isObject } from '../../schema/json.js';
import type { FormReply } from '../options.js';
import { fill, type Filled } from './fill.js';
import type { FormCall } from './form-call.js';
import { judge, toIssues, type Judgement } from './judge.js';
import { isEditedDuring, isSameSnapshot, snapshot } from './snapshot.js';
import { readBack } from './values.js';
import { endOfSubmission } from './waiting.js';

/** How often the validators are asked anew because the form changed while they ran. */
const MAX_JUDGEMENTS = 20;

/** fill → wait for validators → confirm → submit */
export async function runSequence(
  call: FormCall,
  patch: unknown,
  asSubmission: <Result>(submit: () => Promise<Result>) => Promise<Result>,
): Promise<unknown> {
  const { context, options, signal, port } = call;
  const { submit } = options;
  // With nothing to submit, filling is the action to confirm.
  if (!submit && needsConfirmation(context)) {
    await confirm(context, {
      tool: context.tool,
      signal,
      input: merged(call.outline().field.value, patch),
    });
  }
  await endOfSubmission(call);
  const filled = await fill(call, patch);

  if (!submit) {
    const { issues, blamesCall } = await judge(call, filled);
    return blamesCall
      ? notSubmitted(issues)
      : reply(call, {
          submitted: false,
          issues: issues.size ? listIssues(issues) : undefined,
        });
  }

  const { outline, value, issues } = await clearForSubmission(call, filled);
  if (issues.size) return notSubmitted(issues);
  assertMayContinue(context, signal);
  if (call.isSubmitting())
    throw unavailable('The fields are filled, but the user is already submitting the form.');

  // Read now, because an action may well reset the form.
  const success = reply(call, { submitted: true });
  let result: unknown;
  const action =
    typeof submit === 'function'
      ? async (): Promise<unknown> =>
          (result = await resultOf(context, signal, () => submit(copyGraph(value), { signal })))
      : undefined;
  const objections = await asSubmission(() => port.submit(outline, action));
  if (objections) {
    return objections.length
      ? notSubmitted(toIssues(objections, outline))
      : failure('failed', 'The form did not accept the submission.');
  }
  const json = toJson(result, context.entry.host.unwrap);
  return isReportedFailure(json) ? json : { ...success, result: json };
}

/** Validates and confirms until both hold for what is in the form at this very moment. */
async function clearForSubmission(call: FormCall, filled: Filled): Promise<Judgement> {
  const { context, signal, port } = call;
  const contents = (): unknown[] => {
    port.flush?.();
    return snapshot(call.outline());
  };

  port.flush?.();
  port.clearServerErrors?.();
  let confirmed: unknown[] | undefined;
  for (let round = 0; round < MAX_JUDGEMENTS; round++) {
    const judged = confirmed ?? contents();
    const judgement = await judge(call, filled);
    if (!isSameSnapshot(judged, contents())) {
      if (confirmed) throw changedMeanwhile();
      continue;
    }
    if (judgement.issues.size || confirmed || !needsConfirmation(context)) return judgement;
    const ask = (): Promise<void> =>
      confirm(context, { tool: context.tool, signal, input: judgement.value });
    if (await isEditedDuring(judgement.outline, ask)) throw changedMeanwhile();
    confirmed = judged;
  }
  throw unavailable('The fields are filled, but the form keeps changing. Nothing was submitted.');
}

function changedMeanwhile(): Refusal {
  const message =
    'The form changed while the user was deciding. Nothing was submitted; call again to ask anew.';
  return new Refusal(failure('declined', message));
}

function merged(value: unknown, patch: unknown): unknown {
  if (!isObject(value) || !isObject(patch)) return patch;
  return {
    ...value,
    ...Object.fromEntries(Object.keys(patch).map((key) => [key, merged(value[key], patch[key])])),
  };
}

function notSubmitted(issues: Issues): ToolFailure {
  const invalid = invalidInput(issues);
  return { ...invalid, error: `The form is filled, but not submitted. ${invalid.error}` };
}

function reply({ options, outline }: FormCall, parts: Omit<FormReply, 'success'>): FormReply {
  const values = options.readBack?.length ? readBack(outline(), options.readBack) : undefined;
  return { success: true, ...parts, values };
}
