import { onAbort } from './abort.js';

interface Observable {
  subscribe(observer: {
    next(value: unknown): void;
    error(error: unknown): void;
    complete(): void;
  }): { unsubscribe?(): void } | undefined;
}

export function isObservable(value: unknown): value is Observable {
  const { subscribe, pipe, take } = (value ?? {}) as Record<string, unknown>;
  // RxJS has `pipe`, and the browser's own Observable has `take`.
  return typeof subscribe === 'function' && typeof (pipe ?? take) === 'function';
}

/** The first value, or `undefined` if there is none. Unsubscribes then, or on abort. */
export async function firstValue(source: Observable, signal: AbortSignal): Promise<unknown> {
  signal.throwIfAborted();
  let subscription: ReturnType<Observable['subscribe']>;
  let stopListening: (() => void) | undefined;
  try {
    return await new Promise((resolve, reject) => {
      stopListening = onAbort(signal, reject);
      subscription = source.subscribe({
        next: resolve,
        error: reject,
        complete: () => resolve(undefined),
      });
    });
  } finally {
    stopListening?.();
    subscription?.unsubscribe?.();
  }
}
