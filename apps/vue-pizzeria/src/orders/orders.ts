import {
  ordersWithin,
  pastOrders,
  withChange,
  type Order,
  type Timeframe,
} from '@workspace/pizzeria';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';

export const useOrders = defineStore('orders', () => {
  const all = shallowRef<readonly Order[]>(pastOrders());
  const timeframe = ref<Timeframe>('last_7_days');
  const shown = computed(() => ordersWithin(all.value, timeframe.value));

  function add(order: Order): void {
    all.value = [order, ...all.value];
  }

  function change(id: string, changed: Partial<Order>): void {
    all.value = withChange(all.value, id, changed);
  }

  return { all, timeframe, shown, add, change };
});
