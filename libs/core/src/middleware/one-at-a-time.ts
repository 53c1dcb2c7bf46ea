import { createQueue } from '../call/queue.js';
import type { Middleware } from '../definition/options.js';

/**
 * Makes calls take turns, in order of arrival. Tools that share an instance share its queue, so
 * one of them must not wait for a call to another.
 *
 * @example
 * const cartQueue = oneAtATime();
 * runtime.register({ ...addToCart, middleware: [cartQueue] });
 * runtime.register({ ...emptyCart, middleware: [cartQueue] });
 */
export function oneAtATime(): Middleware {
  const enqueue = createQueue();
  const middleware: Middleware = (_call, next) => enqueue(() => next());
  return Object.assign(middleware, { identity: 'oneAtATime' });
}
