import type { ToolInfo } from './tool.js';

/** One call, as middleware sees it. */
export interface ToolCall {
  readonly tool: ToolInfo;
  /** Already repaired, completed with defaults and checked. */
  readonly input: unknown;
  readonly signal: AbortSignal;
}

/**
 * Runs around confirmation and `execute`. `next()` resolves to what `execute` returned and rejects
 * with what it threw; give it an `input` or a `signal` to replace the call's own.
 *
 * @example
 * const logged: Middleware = async ({ tool }, next) => {
 *   const result = await next();
 *   console.log(tool.name, result);
 *   return result;
 * };
 */
export type Middleware = (
  call: ToolCall,
  next: (changes?: Partial<ToolCall>) => Promise<unknown>,
) => unknown;

/** Shapes what an agent gets. It receives a JSON value, `undefined` or a `ToolFailure`. */
export type ResultFormat = (result: unknown) => unknown;

/** What `onConfirm` puts to the person. `signal` aborts when the question no longer stands. */
export interface ConfirmRequest extends ToolCall {
  readonly message: string;
}

/** Where an error passed to `onError` came from. */
export interface ErrorContext {
  readonly tool: ToolInfo;
  readonly phase: 'register' | 'execute' | 'output';
}

/** How much input a call may carry before it fails as `too_large`. */
export interface Limits {
  /** Levels of nested objects and arrays. Default: 64. */
  depth?: number;
  /** Characters and values, counted together. Default: 8 million. */
  size?: number;
}

/** Options that a tool can set for itself, and an application for all its tools. */
export interface CallOptions {
  /** Outermost first. The application's middleware runs outside a tool's own. */
  middleware?: readonly Middleware[];
  /** Turns input repair off. Default: `false`. */
  strictInput?: boolean;
  /** Default: the plain JSON value. */
  format?: ResultFormat;
  /** Receives what agents must not see. Default: the framework's error handler. */
  onError?(error: unknown, context: ErrorContext): void;
}

/** Options for every tool of an application. */
export interface AppOptions extends CallOptions {
  /** Asks the person. Only `true` lets the call run. */
  onConfirm?(request: ConfirmRequest): boolean | Promise<boolean>;
  limits?: Limits;
  /** The document to offer tools in. Default: the page's own. */
  document?: Document;
}
