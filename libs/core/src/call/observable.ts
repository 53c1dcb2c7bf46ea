import { onAbort } from './abort.js';

interface Observable {
  subscribe(
    observer: {
      next(value: unknown): void;
      error(error: unknown): void;
      complete(): void;
    },
    options?: { signal: AbortSignal },
  ): { unsubscribe?(): void } | undefined;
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
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      stopListening = onAbort(signal, reject);
      const observer = { next: resolve, error: reject, complete: () => resolve(undefined) };
      // The browser's own Observable is unsubscribed by a signal.
      subscription = source.subscribe(
        observer,
        'pipe' in source ? undefined : { signal: done.signal },
      );
    });
  } finally {
    stopListening?.();
    done.abort();
    subscription?.unsubscribe?.();
  }
}
