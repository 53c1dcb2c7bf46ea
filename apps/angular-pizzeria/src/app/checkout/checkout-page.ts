import { Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Order } from '@workspace/pizzeria';
import { Cart } from '../cart/cart';
import { PricePipe } from '../price-pipe';
import { CheckoutForm } from './checkout-form';

@Component({
  selector: 'app-checkout-page',
  imports: [CheckoutForm, PricePipe, RouterLink],
  host: { class: 'stack' },
  template: `
    <h1>Checkout</h1>
    <div aria-live="polite">
      @if (cart.summary().count) {
        <p class="muted">Nothing is charged in this sample. Try the coupon WELCOME10.</p>
      } @else if (placed(); as order) {
        <div class="card stack tight">
          <h2>Order {{ order.id }} is in the oven</h2>
          <p>{{ order.items }}, for {{ order.total | price }}.</p>
          <p><a routerLink="/orders">See your orders</a></p>
        </div>
      } @else {
        <p class="card">Your cart is empty. <a routerLink="/">Pick a pizza</a> first.</p>
      }
    </div>
    <!-- The form's tools come and go with it. -->
    @if (cart.summary().count) {
      <app-checkout-form (placed)="placed.set($event)" />
    }
  `,
})
export class CheckoutPage {
  protected readonly cart = inject(Cart);
  protected readonly placed = signal<Order | undefined>(undefined);
}
