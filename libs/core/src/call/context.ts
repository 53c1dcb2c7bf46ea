import { failure } from '../definition/failure.js';
import type { AnyTool } from '../definition/tool.js';
import type { ToolEntry } from '../registration/entry.js';
import { onAbort, untilAborted } from './abort.js';
import { Refusal } from './refusal.js';
import type { settingsFor } from './settings.js';

/** What the steps of one call share. */
export interface CallContext {
  readonly entry: ToolEntry;
  /** The definition as it was when the call arrived. */
  readonly tool: AnyTool;
  readonly settings: ReturnType<typeof settingsFor>;
  /** The name that an agent called; none for a call from the page. */
  readonly calledName: string | undefined;
  /** Whether the browser keeps the current registration until this call has ended. */
  readonly pinsRegistration: boolean;
}

export function unavailable(
  message = 'The tool is no longer available. Nothing was done.',
): Refusal {
  return new Refusal(failure('unavailable', message));
}

/** The definition, if this caller may use the tool now. */
export function availableTool(entry: ToolEntry, calledName?: string): AnyTool | undefined {
  const tool = entry.current();
  const ownsName = tool?.name === calledName && entry.state.status !== 'waiting';
  return calledName === undefined || ownsName ? tool : undefined;
}

/** Throws unless the call may go on to its next step. */
export function assertMayContinue({ entry, calledName }: CallContext, signal: AbortSignal): void {
  signal.throwIfAborted();
  if (!availableTool(entry, calledName)) throw unavailable();
}

/** After a wait: "Cancels order 1" may have become "Cancels order 2". */
export function assertUnchanged({ entry, tool }: CallContext, meanwhile: string): void {
  const now = entry.current();
  if (now && (now.name !== tool.name || now.description !== tool.description)) {
    throw unavailable(`The tool changed while ${meanwhile}. Nothing was done.`);
  }
}

/** Calls `listener` when the tool is disposed or disabled. Returns a way to stop. */
export function onGone(entry: ToolEntry, listener: () => void): () => void {
  // Later, so that the listener runs outside the effect that noticed.
  const watcher = (): void =>
    void Promise.resolve()
      .then(() => entry.current())
      .catch(() => undefined)
      .then((tool) => !tool && entry.watchers.has(watcher) && listener());
  entry.watchers.add(watcher);
  return () => void entry.watchers.delete(watcher);
}

/** Waits for `work`, but only while the call stands and its tool is there. */
export async function whileAvailable<Value>(
  context: CallContext,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Value | Promise<Value>,
): Promise<Value> {
  assertMayContinue(context, signal);
  const waiting = new AbortController();
  const stops = [
    onAbort(signal, (reason) => waiting.abort(reason)),
    onGone(context.entry, () => waiting.abort(unavailable())),
  ];
  try {
    const value = await untilAborted(Promise.resolve(work(waiting.signal)), waiting.signal);
    assertMayContinue(context, signal);
    return value;
  } finally {
    for (const stop of stops) stop();
  }
}

/** Starts one of the application's callbacks in its framework's context. */
export function inApp<Result>({ entry }: CallContext, callback: () => Result): Result {
  return entry.host.run ? entry.host.run(callback) : callback();
}
