import { computed, Injectable, signal } from '@angular/core';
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
import { injectWebMCPTool } from 'webmcp-adapters/angular';

/** A root service's tools last as long as the application, so these are on every page. */
@Injectable({ providedIn: 'root' })
export class Cart {
  private readonly lines = signal<readonly CartLine[]>([]);

  readonly summary = computed(() => summarize(this.lines()));

  readonly readTool = injectWebMCPTool({
    ...getCartTool,
    exposedTo: partnerOrigins(),
    execute: () => this.summary(),
  });

  private readonly addTool = injectWebMCPTool({
    ...addToCartTool,
    execute: ({ pizza, size, quantity }) => this.add(pizzaFromMenu(pizza, size), quantity),
  });

  private readonly quantityTool = injectWebMCPTool({
    ...setQuantityTool,
    enabled: () => this.lines().length > 0,
    execute: ({ line, quantity }) => this.setQuantity(line, quantity),
  });

  readonly agentAtWork = computed(
    () => this.addTool.isExecuting() || this.quantityTool.isExecuting(),
  );

  canAdd(pizza: Pizza): boolean {
    return hasRoomFor(this.lines(), pizza);
  }

  add(pizza: Pizza, quantity = 1): CartSummary {
    this.lines.update((lines) => withPizza(lines, pizza, quantity));
    return this.summary();
  }

  setQuantity(id: string, quantity: number): CartSummary {
    this.lines.update((lines) => withQuantity(lines, id, quantity));
    return this.summary();
  }

  clear(): void {
    this.lines.set([]);
  }
}
