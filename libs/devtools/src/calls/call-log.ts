import { isToolFailure } from 'webmcp-adapters';
import { adviceOnResult } from '../tools/advice.js';
import { preview } from './preview.js';

const MAX_CALLS = 100;
const MAX_TEXT_LENGTH = 4000;
const MAX_CODE_LENGTH = 40;

/** A call that has just started. */
interface StartedCall {
  readonly tool: string;
  readonly caller: 'agent' | 'page' | 'inspector';
  readonly input: unknown;
  readonly outcome: Promise<unknown>;
  cancel(): void;
}

/** A call as text, so that the log holds on to none of the application's objects. */
export interface LoggedCall {
  readonly id: number;
  readonly tool: string;
  readonly caller: StartedCall['caller'];
  readonly startedAt: Date;
  readonly input?: string;
  /** `unseen`: the browser told of the call, but tells no one how it ended. */
  state: 'running' | 'done' | 'failed' | 'cancelled' | 'unseen';
  /** A failure's code. */
  code?: string;
  result?: string;
  durationMs?: number;
  advice?: string[];
  /** Only while it runs. */
  cancel?(): void;
}

export interface CallLog {
  /** Newest first. */
  calls(): readonly LoggedCall[];
  track(call: StartedCall): LoggedCall;
  /** Logs an agent's call of which only the name is known. */
  note(tool: string): void;
  /** Keeps the calls that are still running. */
  clear(): void;
}

function endingOf(result: unknown): Partial<LoggedCall> {
  const shown = { result: preview(result, MAX_TEXT_LENGTH), advice: adviceOnResult(result) };
  if (isToolFailure(result)) {
    return { ...shown, state: 'failed', code: result.code.slice(0, MAX_CODE_LENGTH) };
  }
  // An MCP result, from a tool that does not come through this library.
  const isError = (result as { isError?: unknown } | null | undefined)?.isError === true;
  return { ...shown, state: isError ? 'failed' : 'done' };
}

function endingOfRejection(reason: unknown, caller: LoggedCall['caller']): Partial<LoggedCall> {
  const { name, message } = (reason ?? {}) as Partial<Error>;
  // A call that the library reports rejects only when it is cancelled, but with any reason.
  if (caller !== 'inspector' || name === 'AbortError') return { state: 'cancelled' };
  return { state: 'failed', result: `${message ?? reason}`.slice(0, MAX_TEXT_LENGTH) };
}

export function createCallLog(onChange: () => void): CallLog {
  let calls: LoggedCall[] = [];
  let lastId = 0;

  function add(details: Omit<LoggedCall, 'id' | 'startedAt'>): LoggedCall {
    const call = { ...details, id: ++lastId, startedAt: new Date() };
    if (calls.length === MAX_CALLS) {
      // A running call stays if it can, because its row is where it is cancelled.
      calls.splice(
        calls.findLastIndex(({ state }) => state !== 'running'),
        1,
      );
    }
    calls.unshift(call);
    onChange();
    return call;
  }

  return {
    calls: () => calls,
    track({ tool, caller, input, outcome, cancel }): LoggedCall {
      const start = performance.now();
      const text = preview(input ?? {}, MAX_TEXT_LENGTH);
      const call = add({ tool, caller, input: text, state: 'running', cancel });
      const end = (ending: Partial<LoggedCall>): void => {
        Object.assign(call, ending, { durationMs: performance.now() - start, cancel: undefined });
        onChange();
      };
      outcome.then(
        (result) => end(endingOf(result)),
        (reason: unknown) => end(endingOfRejection(reason, caller)),
      );
      return call;
    },
    note: (tool) => void add({ tool, caller: 'agent', state: 'unseen' }),
    clear(): void {
      calls = calls.filter(({ state }) => state === 'running');
      onChange();
    },
  };
}
