import type { ToolFailure } from '../definition/failure.js';

const PUBLIC = Symbol.for('webmcp-adapters.public');

/** Ends a call with a failure from deep inside the pipeline. It is our own `ToolError`. */
export class Refusal extends Error {
  readonly [PUBLIC] = true;

  constructor(private readonly failure: ToolFailure) {
    super(failure.error);
  }

  toJSON(): ToolFailure {
    return this.failure;
  }
}

/** Whether this is an error whose message is meant for the agent. */
export function isPublicError(error: unknown): boolean {
  return PUBLIC in Object(error);
}
