import { failure } from '../definition/failure.js';
import type { Middleware } from '../definition/options.js';

/**
 * Lets `calls` calls through in any `perMs` milliseconds, and fails others as `rate_limited`,
 * saying how long to wait. Tools that share an instance share its allowance.
 *
 * @example
 * createToolRuntime({ middleware: [rateLimit({ calls: 10, perMs: 60_000 })] });
 */
export function rateLimit({ calls, perMs }: { calls: number; perMs: number }): Middleware {
  if (!(calls >= 1 && perMs > 0)) throw RangeError('rateLimit needs calls >= 1 and perMs > 0.');
  const starts: number[] = [];
  const middleware: Middleware = (_call, next) => {
    const now = performance.now();
    while (starts.length && starts[0]! <= now - perMs) starts.shift();
    if (starts.length + 1 > calls) {
      const retryAfterMs = Math.ceil(starts[0]! + perMs - now);
      const message = `The limit is ${calls} in ${perMs} ms. Call again in ${retryAfterMs} ms.`;
      return { ...failure('rate_limited', message), details: { retryAfterMs } };
    }
    starts.push(now);
    return next();
  };
  return Object.assign(middleware, { identity: `rateLimit ${calls} ${perMs}` });
}
