import { inject } from '@angular/core';
import { findOrdersTool } from '@workspace/pizzeria';
import { defineTool } from 'webmcp-adapters/angular';
import { Orders } from './orders';

export const findOrders = defineTool({
  ...findOrdersTool,
  execute: ({ timeframe }) => {
    const orders = inject(Orders);
    orders.timeframe.set(timeframe);
    return { orders: orders.shown() };
  },
});
