/** Settles as `work` does, or rejects as soon as the signal aborts. It leaves no listener. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = onAbort(signal, reject);
    work.then(resolve, reject).finally(stop);
  });
}

/** Calls `listener` with the reason, at once if the signal has aborted. Returns a way to stop. */
export function onAbort(
  signal: AbortSignal | undefined,
  listener: (reason: unknown) => void,
): () => void {
  const notify = (): void => listener(signal!.reason);
  if (signal?.aborted) notify();
  else signal?.addEventListener('abort', notify, { once: true });
  return () => signal?.removeEventListener('abort', notify);
}
