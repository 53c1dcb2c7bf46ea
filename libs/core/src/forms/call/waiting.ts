import { whileAvailable } from '../../call/context.js';
import { Refusal } from '../../call/refusal.js';
import { failure } from '../../definition/failure.js';
import type { FormCall } from './form-call.js';

const POLL_MS = 10;

/** Waits for `work` while the call stands and the form is there, and no longer than `maxWaitMs`. */
export async function bounded<Value>(
  { context, options, signal }: FormCall,
  whatFor: string,
  work: (isOver: () => boolean) => Promise<Value>,
): Promise<Value> {
  const { maxWaitMs = 10_000 } = options;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;
  const expiry = new Promise<never>((_, reject) => {
    const message = `Waited ${maxWaitMs} ms in vain for ${whatFor}. Nothing was submitted.`;
    timer = setTimeout(() => reject(new Refusal(failure('timeout', message))), maxWaitMs);
  });
  try {
    return await whileAvailable(context, signal, () => Promise.race([work(() => isOver), expiry]));
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

export async function endOfSubmission(call: FormCall): Promise<void> {
  while (call.isSubmitting()) {
    await bounded(call, 'a running submission to end', async (isOver) => {
      while (call.isSubmitting() && !isOver()) await pause();
    });
    await call.context.entry.host.render?.();
  }
}
