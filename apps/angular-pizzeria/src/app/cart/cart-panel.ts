import { Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { MAX_QUANTITY } from '@workspace/pizzeria';
import { PricePipe } from '../price-pipe';
import { Cart } from './cart';

@Component({
  selector: 'app-cart-panel',
  imports: [PricePipe, RouterLink],
  host: { class: 'card stack', '[class.agent-at-work]': 'cart.agentAtWork()' },
  template: `
    @let summary = cart.summary();
    <h2>Your cart</h2>
    @if (summary.count) {
      <ul class="stack">
        @for (line of summary.lines; track line.id) {
          <li class="cart-line stack tight">
            <div>
              <h3>{{ line.name }}, {{ line.size }}</h3>
              <p class="muted">{{ line.ingredients }}</p>
            </div>
            <div class="row spread">
              <div class="row">
                <button
                  type="button"
                  class="round"
                  [aria-label]="'One fewer ' + line.name"
                  (click)="cart.setQuantity(line.id, line.quantity - 1)"
                >
                  −
                </button>
                <span>{{ line.quantity }}</span>
                <button
                  type="button"
                  class="round"
                  [aria-label]="'One more ' + line.name"
                  [disabled]="line.quantity >= maxQuantity"
                  (click)="cart.setQuantity(line.id, line.quantity + 1)"
                >
                  +
                </button>
              </div>
              <span class="price">{{ line.unitPrice * line.quantity | price }}</span>
            </div>
          </li>
        }
      </ul>
      <p class="row spread" aria-live="polite">
        Subtotal <span class="price">{{ summary.subtotal | price }}</span>
      </p>
      <a class="button" routerLink="/checkout">Go to checkout</a>
    } @else {
      <p class="muted">Nothing here yet. Add a pizza, or ask your agent to.</p>
    }
  `,
})
export class CartPanel {
  protected readonly cart = inject(Cart);
  protected readonly maxQuantity = MAX_QUANTITY;
}
