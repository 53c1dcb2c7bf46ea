import type { ToolFailure } from '../definition/failure.js';

/**
 * - `unsupported`: there is no WebMCP here.
 * - `disabled`: not enabled, its view is not live, or it has been disposed.
 * - `waiting`: another tool owns the name.
 * - `registering`, `registered`: the browser has been asked, or has accepted.
 * - `error`: it cannot be offered; `error` says why.
 */
export type ToolStatus =
  'unsupported' | 'disabled' | 'waiting' | 'registering' | 'registered' | 'error';

/** A snapshot of a tool's registration and calls. */
export interface ToolState {
  readonly status: ToolStatus;
  readonly isSupported: boolean;
  readonly isRegistered: boolean;
  /** Why registration failed. */
  readonly error: Error | null;
  /** Whether any call is running. */
  readonly isExecuting: boolean;
  /** The result of the last call that succeeded. */
  readonly lastResult: unknown;
  /** The last call's failure, or `null` if it succeeded. */
  readonly lastError: ToolFailure | null;
  /** How many calls have started. */
  readonly callCount: number;
}

/** Calls a tool from the page. Resolves to its result or a failure; rejects only if cancelled. */
export type ExecuteTool = (input?: unknown, options?: { signal?: AbortSignal }) => Promise<unknown>;

/** Also the state on a server, so it is what hydration must first show. */
export const INITIAL_STATE: ToolState = {
  status: 'unsupported',
  isSupported: false,
  isRegistered: false,
  error: null,
  isExecuting: false,
  lastResult: undefined,
  lastError: null,
  callCount: 0,
};
