// The root of the chunk that is loaded on demand.
import { quoteIfAmbiguous } from '../browser/wire.js';
import { isToolFailure } from '../definition/failure.js';
import type { ResultFormat } from '../definition/options.js';
import type { ToolEntry } from '../registration/entry.js';
import { onAbort, untilAborted } from './abort.js';
import { availableTool, onGone, unavailable, type CallContext } from './context.js';
import { outcomeOfError } from './outcome.js';
import { settingsFor } from './settings.js';
import { runSteps } from './steps.js';
import { toJson } from './to-json.js';
import { failIfBroken } from './tool-schemas.js';

export function checkSchemas(entry: ToolEntry): void {
  // The browser would refuse such a tool, but it sees only our own `execute`.
  if (entry.offer && typeof entry.tool!.execute !== 'function')
    entry.fail('it has no execute property');
  else failIfBroken(entry);
}

const runningCalls = new WeakMap<ToolEntry, number>();

function countRunning(entry: ToolEntry, change: number): boolean {
  runningCalls.set(entry, (runningCalls.get(entry) ?? 0) + change);
  return runningCalls.get(entry)! > 0;
}

/** Runs one call, and shows it in the tool's state. Rejects only if the call is cancelled. */
export async function runCall(
  entry: ToolEntry,
  input: unknown,
  callerSignal?: AbortSignal,
  calledName?: string,
  steps = runSteps,
): Promise<unknown> {
  callerSignal?.throwIfAborted();
  const apps = entry.host.apps();
  const stops: (() => void)[] = [];
  let signal = callerSignal!;
  let isWithdrawn = false;
  let settings: CallContext['settings'] | undefined;

  /** Gives the call a signal that we can abort. Most of an agent's calls do with the browser's. */
  function takeControl(): AbortController {
    const own = new AbortController();
    stops.push(onAbort(signal, (reason) => own.abort(reason)));
    signal = own.signal;
    return own;
  }
  const watchers = [...(entry.registry?.watchers ?? [])];
  const controller = watchers.length || !calledName || !callerSignal ? takeControl() : undefined;

  async function attempt(): Promise<unknown> {
    const tool = availableTool(entry, calledName);
    if (!tool) throw unavailable();
    if (!apps) throw unavailable('The page cannot tell which application owns this tool.');
    if (tool.abortOnDispose) {
      const own = takeControl();
      stops.push(
        onGone(entry, () => {
          isWithdrawn ||= !signal.aborted;
          own.abort();
        }),
      );
    }
    settings = settingsFor(entry, apps, tool);
    const pinsRegistration = calledName !== undefined && !callerSignal;
    return steps({ entry, tool, settings, calledName, pinsRegistration }, input, signal);
  }

  function toPlain(result: unknown): unknown {
    if (result !== undefined) return result;
    return entry.tool?.annotations?.readOnlyHint ? null : { success: true };
  }

  entry.setState({ isExecuting: countRunning(entry, 1), callCount: entry.state.callCount + 1 });
  const outcome = untilAborted(attempt(), signal).catch((error: unknown) => {
    if (signal.aborted && !isWithdrawn) throw signal.reason;
    const stopped = 'The tool went away, so the action was stopped. It may have partly run.';
    return outcomeOfError(entry, isWithdrawn ? unavailable(stopped) : error);
  });
  for (const watcher of watchers) {
    const caller = calledName === undefined ? 'page' : 'agent';
    const shown = outcome.then(toPlain);
    // A watcher need not care for calls, and a cancellation is no unhandled error.
    shown.catch(() => {});
    watcher({ entry, caller, input, outcome: shown, cancel: () => controller!.abort() });
  }

  let result: unknown;
  let plain: unknown;
  let changes = {};
  try {
    result = await outcome;
    plain = toPlain(result);
    changes = isToolFailure(plain) ? { lastError: plain } : { lastResult: plain, lastError: null };
  } finally {
    for (const stop of stops) stop();
    entry.setState(Object.assign(changes, { isExecuting: countRunning(entry, -1) }));
  }

  await render(entry);
  if (calledName === undefined) return plain;
  const { format } = settings ?? settingsFor(entry, apps ?? [], entry.tool);
  return quoteIfAmbiguous(format ? applyFormat(entry, format, result) : plain);
}

/** A view that fails to render does not take back an action that has happened. */
async function render(entry: ToolEntry): Promise<void> {
  try {
    await entry.host.render?.();
  } catch (error) {
    entry.report(error, 'output');
  }
}

function applyFormat(entry: ToolEntry, format: ResultFormat, result: unknown): unknown {
  try {
    // Again as JSON, because a symbol that reaches Chromium 156 crashes the tab.
    return toJson(format(result)) ?? null;
  } catch (error) {
    return outcomeOfError(entry, error);
  }
}
