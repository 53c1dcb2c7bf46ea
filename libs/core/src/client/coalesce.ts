const QUIET_MS = 15;
const MAX_WAIT_MS = 250;

export interface Coalescer {
  /** Asks for a run, which comes once the requests pause, or have gone on for long. */
  request(): void;
  /** Drops the pending request. Returns whether there was one. */
  cancel(): boolean;
}

export function coalesce(run: () => void): Coalescer {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let deadline = 0;

  function cancel(): boolean {
    const wasPending = timer !== undefined;
    clearTimeout(timer);
    timer = undefined;
    return wasPending;
  }

  return {
    cancel,
    request(): void {
      const now = performance.now();
      if (!cancel()) deadline = now + MAX_WAIT_MS;
      timer = setTimeout(() => cancel() && run(), Math.min(QUIET_MS, deadline - now));
    },
  };
}
