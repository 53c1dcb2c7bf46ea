import {
  addToCartTool,
  getCartTool,
  hasRoomFor,
  partnerOrigins,
  pizzaFromMenu,
  setQuantityTool,
  summarize,
  withPizza,
  withQuantity,
  type CartLine,
  type CartSummary,
  type Pizza,
} from '@workspace/pizzeria';
import { acceptHMRUpdate, defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';

/** A store's tools last as long as the store, so these are on every page. */
export const useCart = defineStore('cart', () => {
  const lines = shallowRef<readonly CartLine[]>([]);
  const summary = computed(() => summarize(lines.value));

  function canAdd(pizza: Pizza): boolean {
    return hasRoomFor(lines.value, pizza);
  }

  function add(pizza: Pizza, quantity = 1): CartSummary {
    lines.value = withPizza(lines.value, pizza, quantity);
    return summary.value;
  }

  function setQuantity(id: string, quantity: number): CartSummary {
    lines.value = withQuantity(lines.value, id, quantity);
    return summary.value;
  }

  function clear(): void {
    lines.value = [];
  }

  const readTool = useWebMCP({
    ...getCartTool,
    exposedTo: partnerOrigins(),
    execute: () => summary.value,
  });

  const addTool = useWebMCP({
    ...addToCartTool,
    execute: ({ pizza, size, quantity }) => add(pizzaFromMenu(pizza, size), quantity),
  });

  const quantityTool = useWebMCP({
    ...setQuantityTool,
    enabled: () => lines.value.length > 0,
    execute: ({ line, quantity }) => setQuantity(line, quantity),
  });

  const registration = computed(() => readTool.status.value);
  const agentAtWork = computed(() => addTool.isExecuting.value || quantityTool.isExecuting.value);

  return { lines, summary, registration, agentAtWork, canAdd, add, setQuantity, clear };
});

if (import.meta.hot) import.meta.hot.accept(acceptHMRUpdate(useCart, import.meta.hot));
