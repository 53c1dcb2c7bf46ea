import { computed, Injectable, signal } from '@angular/core';
import {
  ordersWithin,
  pastOrders,
  withChange,
  type Order,
  type Timeframe,
} from '@workspace/pizzeria';

@Injectable({ providedIn: 'root' })
export class Orders {
  private readonly state = signal<readonly Order[]>(pastOrders());

  readonly all = this.state.asReadonly();
  readonly timeframe = signal<Timeframe>('last_7_days');
  readonly shown = computed(() => ordersWithin(this.all(), this.timeframe()));

  add(order: Order): void {
    this.state.update((orders) => [order, ...orders]);
  }

  change(id: string, change: Partial<Order>): void {
    this.state.update((orders) => withChange(orders, id, change));
  }
}
