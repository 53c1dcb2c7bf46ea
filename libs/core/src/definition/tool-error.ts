import type { ToolFailure, ToolIssue } from './failure.js';

/** What a `ToolError` tells the agent besides its message. */
export interface ToolErrorOptions {
  /** Default: `'invalid_input'` with `issues`, otherwise `'failed'`. */
  code?: string;
  /** Any data that helps the agent to recover. */
  details?: unknown;
  /** Problems with single fields, such as a server's answer to a form. */
  issues?: ToolIssue[];
}

/**
 * A failure whose message is meant for the agent. Throw it or return it. The message of any other
 * error stays in the page.
 *
 * @example
 * throw new ToolError('That size is sold out.', { code: 'sold_out', details: { left: ['S'] } });
 */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  readonly code: string;
  readonly details: unknown;
  readonly issues: ToolIssue[] | undefined;

  constructor(message: string, { code, details, issues }: ToolErrorOptions = {}) {
    super(message);
    this.code = code ?? (issues ? 'invalid_input' : 'failed');
    this.details = details;
    this.issues = issues;
    // A mark rather than `instanceof`: a page may hold two copies of this class.
    Object.defineProperty(this, Symbol.for('webmcp-adapters.public'), { value: true });
  }

  /** The failure that the agent receives. */
  toJSON(): ToolFailure {
    const { code, message, details, issues } = this;
    return { isError: true, code, error: message, details, issues };
  }
}
