import type { CallContext } from '../../call/context.js';
import type { FormOptions } from '../options.js';
import type { Outline } from '../outline/outline.js';
import type { FormPort } from '../port.js';

/** What the steps of one call to a form share. */
export interface FormCall {
  readonly context: CallContext;
  readonly options: FormOptions<unknown>;
  readonly signal: AbortSignal;
  readonly port: FormPort;
  /** The form as it is now. */
  outline(): Outline;
  isSubmitting(): boolean;
}
