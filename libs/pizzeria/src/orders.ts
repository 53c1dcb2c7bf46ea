import type { CartLine } from './cart';
import type { Checkout } from './checkout';
import { delay } from './delay';

export interface Order {
  readonly id: string;
  readonly placedAt: Date;
  readonly status: 'preparing' | 'on the way' | 'delivered' | 'cancelled';
  readonly items: string;
  readonly total: number;
  readonly note?: string;
  /** How many of the `DELIVERY_STEPS` are done, for an order that a courier has taken. */
  readonly progress?: number;
}

const HOUR = 3_600_000;

export const TIMEFRAMES = {
  last_24_hours: { label: 'Last 24 hours', hours: 24 },
  last_7_days: { label: 'Last 7 days', hours: 7 * 24 },
  last_30_days: { label: 'Last 30 days', hours: 30 * 24 },
  all_time: { label: 'All time', hours: Infinity },
};
export type Timeframe = keyof typeof TIMEFRAMES;
export const TIMEFRAME_IDS = Object.keys(TIMEFRAMES) as Timeframe[];

/** The demo account's history, dated from now so that every timeframe has something in it. */
export function pastOrders(): Order[] {
  const ago = (hours: number): Date => new Date(Date.now() - hours * HOUR);
  return [
    { id: 'A105', placedAt: ago(0.1), status: 'preparing', items: '1 × Genovese', total: 11 },
    {
      id: 'A104',
      placedAt: ago(0.5),
      status: 'on the way',
      items: '2 × Diavola',
      total: 25,
      note: 'Second floor, ring twice.',
      progress: 0,
    },
    { id: 'A103', placedAt: ago(72), status: 'delivered', items: '1 × Ortolana', total: 13.5 },
    { id: 'A102', placedAt: ago(480), status: 'delivered', items: '3 × Margherita', total: 33 },
    { id: 'A101', placedAt: ago(2000), status: 'delivered', items: '1 × Hawaii', total: 14 },
  ];
}

export function ordersWithin(orders: readonly Order[], timeframe: Timeframe): Order[] {
  const since = Date.now() - TIMEFRAMES[timeframe].hours * HOUR;
  return orders.filter((order) => order.placedAt.getTime() >= since);
}

export function isCancellable(order: Order): boolean {
  return order.status === 'preparing';
}

export function withChange(orders: readonly Order[], id: string, change: Partial<Order>): Order[] {
  return orders.map((order) => (order.id === id ? { ...order, ...change } : order));
}

export function cancelQuestion(orderId: string): string {
  return `Cancel order ${orderId}? This cannot be undone.`;
}

let lastOrderNumber = 105;

/** Stands for the request that a real shop would send to its server. */
export async function sendOrder(
  lines: readonly CartLine[],
  total: number,
  { note }: Checkout,
  signal?: AbortSignal,
): Promise<Order> {
  await delay(300, signal);
  const items = lines.map((line) => `${line.quantity} × ${line.name}`).join(', ');
  const id = `A${++lastOrderNumber}`;
  return { id, placedAt: new Date(), status: 'preparing', items, total, ...(note && { note }) };
}

const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(date: Date): string {
  return dates.format(date);
}
