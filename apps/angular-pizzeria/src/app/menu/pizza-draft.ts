import { computed, Injectable, signal } from '@angular/core';
import { changePizza, PLAIN_PIZZA, priceOf, type PizzaChange } from '@workspace/pizzeria';

/** The custom pizza, kept here so that it survives a visit to another page. */
@Injectable({ providedIn: 'root' })
export class PizzaDraft {
  private readonly state = signal(PLAIN_PIZZA);

  readonly pizza = this.state.asReadonly();
  readonly price = computed(() => priceOf(this.pizza(), this.pizza().size));

  change(change: PizzaChange): void {
    this.state.update((pizza) => changePizza(pizza, change));
  }
}
