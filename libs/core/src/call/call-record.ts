import type { ToolEntry } from '../registration/entry.js';

/** A call that has just started, as a registry's watchers get it. */
export interface CallRecord {
  readonly entry: ToolEntry;
  readonly caller: 'agent' | 'page';
  /** As it was sent: unchecked, and of any size. */
  readonly input: unknown;
  /** Resolves to the result or failure, and rejects if the call is cancelled. */
  readonly outcome: Promise<unknown>;
  cancel(): void;
}
