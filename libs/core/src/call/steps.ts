import { pendingCancellation } from '../browser/pending-cancellation.js';
import { failure } from '../definition/failure.js';
import type { ToolCall } from '../definition/options.js';
import { standardOf } from '../definition/publish.js';
import type { AnyTool } from '../definition/tool.js';
import { checkJsonInput, checkStandardInput } from '../schema/check-input.js';
import { copyWithinLimits } from '../schema/limits.js';
import { confirm, needsConfirmation } from './confirm.js';
import { assertMayContinue, assertUnchanged, inApp, type CallContext } from './context.js';
import { firstValue, isObservable } from './observable.js';
import { isReportedFailure, outcomeOfResult } from './outcome.js';
import { isError } from './to-json.js';
import { compileSchemas, type ToolSchemas } from './tool-schemas.js';

/** The step inside all middleware. */
type Action = (context: CallContext, call: ToolCall) => Promise<unknown>;

/** An option of the Vue composable. */
interface Reshaping {
  formatOutput?(result: unknown, input: unknown): unknown;
}

/** Waits for what one of the application's callbacks returns, be it a promise or an Observable. */
export async function resultOf(
  context: CallContext,
  signal: AbortSignal,
  callback: () => unknown,
): Promise<unknown> {
  const pending = inApp(context, callback);
  // zone.js would report a rejection as unhandled before a native `await` has got to it.
  if (pending instanceof Promise) pending.catch(() => {});
  const returned = await pending;
  return isObservable(returned) ? firstValue(returned, signal) : returned;
}

function execute(tool: AnyTool & Reshaping, input: unknown, signal: AbortSignal): unknown {
  const returned = tool.execute(input as never, { signal });
  if (!tool.formatOutput) return returned;
  return Promise.resolve(returned).then((result) =>
    isError(result) || isReportedFailure(result) ? result : tool.formatOutput!(result, input),
  );
}

const confirmAndExecute: Action = async (context, call) => {
  if (needsConfirmation(context)) await confirm(context, call);
  const { input, signal } = call;
  assertMayContinue(context, signal);
  return resultOf(context, signal, () => execute(context.tool, input, signal));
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
    let hasWaited = false;
    const next = async (changes?: Partial<ToolCall>): Promise<unknown> => {
      if (hasWaited) assertUnchanged(context, 'the call was waiting');
      return dispatch(index + 1, { ...call, ...changes });
    };
    const result = resultOf(context, call.signal, () => middleware(call, next));
    hasWaited = true;
    return result;
  }

  const result = await dispatch(0, { tool, input, signal });
  signal.throwIfAborted();
  return outcomeOfResult(context, result, schemas.output);
}
