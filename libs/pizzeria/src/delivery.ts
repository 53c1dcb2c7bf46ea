import { ToolError } from 'webmcp-adapters';
import { delay } from './delay';
import type { Order } from './orders';

export const DELIVERY_STEPS = [
  'Left the pizzeria',
  'Crossing the bridge',
  'In your street',
  'At your door',
] as const;

export function deliveryStatus({ progress = 0 }: Order): string {
  return DELIVERY_STEPS[progress - 1] ?? 'With the courier';
}

/** Follows the courier from where the order is now. Slow on purpose, to be worth cancelling. */
export async function followDelivery(
  { progress = 0 }: Order,
  report: (change: Partial<Order>) => void,
  signal: AbortSignal,
): Promise<void> {
  while (progress < DELIVERY_STEPS.length) {
    await delay(1200, signal);
    progress++;
    report({ progress, status: progress < DELIVERY_STEPS.length ? 'on the way' : 'delivered' });
  }
}

/** The reason to abort with when the person presses Stop, so that an agent learns why. */
export function stoppedByPerson(): ToolError {
  return new ToolError('The person stopped the tracking.', { code: 'stopped' });
}

export function alreadyTracking(): ToolError {
  return new ToolError('This delivery is being tracked already.', { code: 'busy' });
}
