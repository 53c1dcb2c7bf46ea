import { TIMEFRAME_IDS } from '../orders';

export const findOrdersTool = {
  name: 'find_orders',
  title: 'Find orders',
  description: "Lists the person's orders from a period, newest first, and shows them on the page.",
  inputSchema: {
    type: 'object',
    properties: {
      timeframe: {
        enum: TIMEFRAME_IDS,
        default: 'last_7_days',
        description: 'How far back to look.',
      },
    },
  },
  // An order's note is free text that somebody typed.
  annotations: { readOnlyHint: true, untrustedContentHint: true },
} as const;

export const cancelOrderTool = {
  name: 'cancel_order',
  title: 'Cancel an order',
  description: 'Cancels an order that is still being prepared, once the person agrees.',
  annotations: { consequentialHint: true },
} as const;

interface CancelOrderSchema {
  readonly type: 'object';
  readonly properties: {
    readonly orderId: { type: 'string'; enum: string[]; description: string };
  };
  readonly required: readonly ['orderId'];
}

/** Lists the ids, so the person is never asked about an order that cannot be cancelled. */
export function cancelOrderSchema(ids: string[]): CancelOrderSchema {
  return {
    type: 'object',
    properties: { orderId: { type: 'string', enum: ids, description: 'The order to cancel.' } },
    required: ['orderId'],
  };
}

export const trackDeliveryTool = {
  name: 'track_delivery',
  title: 'Track the delivery',
  annotations: { readOnlyHint: true },
  // Nobody is watching once the tracker has left the page.
  abortOnDispose: true,
} as const;

export function trackDeliveryDescription(orderId: string): string {
  return `Follows the courier with order ${orderId} to the door. Slow, and safe to cancel.`;
}
