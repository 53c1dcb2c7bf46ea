import { pendingCancellation } from '../browser/pending-cancellation.js';
import { failure } from '../definition/failure.js';
import type { ToolCall } from '../definition/options.js';
import { standardOf } from '../definition/publish.js';
import { checkJsonInput, checkStandardInput } from '../schema/check-input.js';
import { copyWithinLimits } from '../schema/limits.js';
import { confirm, needsConfirmation } from './confirm.js';
import { assertMayContinue, inApp, type CallContext } from './context.js';
import { firstValue, isObservable } from './observable.js';
import { outcomeOfResult } from './outcome.js';
import { compileSchemas, type ToolSchemas } from './tool-schemas.js';

/** The step inside all middleware. */
type Action = (context: CallContext, call: ToolCall) => Promise<unknown>;

/** Waits for what one of the application's callbacks returns, be it a promise or an Observable. */
export async function resultOf(
  context: CallContext,
  signal: AbortSignal,
  callback: () => unknown,
): Promise<unknown> {
  const returned = await inApp(context, callback);
  return isObservable(returned) ? firstValue(returned, signal) : returned;
}

const confirmAndExecute: Action = async (context, call) => {
  if (needsConfirmation(context)) await confirm(context, call);
  const { input, signal } = call;
  assertMayContinue(context, signal);
  return resultOf(context, signal, () => context.tool.execute(input as never, { signal }));
};

/** limits → repair → defaults → validate → middleware → action → normalize */
export async function runSteps(
  context: CallContext,
  sent: unknown,
  signal: AbortSignal,
  action = confirmAndExecute,
): Promise<unknown> {
  const { entry, tool, settings, calledName, pinsRegistration } = context;
  // Waiting costs a trip to the browser, and starting a read-only tool in vain changes nothing.
  const mayBeCancelled = calledName && !pinsRegistration && !tool.annotations?.readOnlyHint;
  const cancellation = mayBeCancelled && pendingCancellation(entry.host.document!);

  let schemas: ToolSchemas;
  try {
    schemas = compileSchemas(tool);
  } catch (error) {
    entry.fail(error);
    return failure('internal', 'The tool is set up wrongly. Nothing was done.');
  }

  const copied = copyWithinLimits(sent ?? {}, settings.limits);
  const options = { repair: !settings.strictInput, limits: settings.limits };
  const standard = standardOf(tool.inputSchema);
  const input = standard
    ? await checkStandardInput(standard, schemas.input, copied, options)
    : checkJsonInput(schemas.input, copied, options);
  if (cancellation) await cancellation;

  async function dispatch(index: number, call: ToolCall): Promise<unknown> {
    const middleware = settings.middleware[index];
    if (!middleware) return action(context, call);
    assertMayContinue(context, call.signal);
    const next = (changes?: Partial<ToolCall>): Promise<unknown> =>
      dispatch(index + 1, { ...call, ...changes });
    return resultOf(context, call.signal, () => middleware(call, next));
  }

  const result = await dispatch(0, { tool, input, signal });
  signal.throwIfAborted();
  return outcomeOfResult(context, result, schemas.output);
}
