import { onAbort } from '../call/abort.js';
import { failure } from '../definition/failure.js';
import type { Middleware } from '../definition/options.js';

/**
 * Fails a call as `timeout` after `ms` milliseconds, and aborts its signal. The time includes
 * whatever runs inside this middleware, a confirmation too.
 *
 * @example
 * createToolRuntime({ middleware: [timeout(30_000)] });
 */
export function timeout(ms: number): Middleware {
  if (!(ms > 0 && ms < 2 ** 31)) throw RangeError(`timeout needs 1 to 2147483647 ms, not ${ms}.`);
  return (call, next) =>
    new Promise((resolve, reject) => {
      const controller = new AbortController();
      const timer = setTimeout(() => {
        const message = `The action did not finish within ${ms} ms. It may have partly run.`;
        resolve(failure('timeout', message));
        controller.abort(new DOMException(message, 'TimeoutError'));
      }, ms);
      const stopListening = onAbort(call.signal, (reason) => controller.abort(reason));
      next({ signal: controller.signal })
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          stopListening();
        });
    });
}
