import { Component, inject } from '@angular/core';
import {
  addBuiltPizzaTool,
  buildPizzaTool,
  CHEESES,
  MAX_TOPPINGS,
  SAUCES,
  SIZES,
  TOPPINGS,
} from '@workspace/pizzeria';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { Cart } from '../cart/cart';
import { PricePipe } from '../price-pipe';
import { ChoiceChips } from './choice-chips';
import { PizzaDraft } from './pizza-draft';
import { PizzaPicture } from './pizza-picture';

@Component({
  selector: 'app-pizza-builder',
  imports: [ChoiceChips, PizzaPicture, PricePipe],
  templateUrl: './pizza-builder.html',
})
export class PizzaBuilder {
  protected readonly cart = inject(Cart);
  protected readonly draft = inject(PizzaDraft);
  protected readonly choices = { SIZES, SAUCES, CHEESES, TOPPINGS, MAX_TOPPINGS };

  protected readonly buildTool = injectWebMCPTool({
    ...buildPizzaTool,
    execute: (change) => {
      this.draft.change(change);
      return { ...this.draft.pizza(), price: this.draft.price() };
    },
  });

  constructor() {
    injectWebMCPTool({
      ...addBuiltPizzaTool,
      execute: ({ quantity }) => this.cart.add(this.draft.pizza(), quantity),
    });
  }
}
