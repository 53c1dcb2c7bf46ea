import { Component, computed, effect, inject, output, signal } from '@angular/core';
import { form, FormField, submit } from '@angular/forms/signals';
import {
  checkCoupon,
  CHECKOUT_FIELDS,
  DELIVERY_FEE,
  emptyCheckout,
  fillCheckoutTool,
  formatPrice,
  orderQuestion,
  placeOrderTool,
  sendOrder,
  totalOf,
  type Order,
} from '@workspace/pizzeria';
import { injectWebMCPForm } from 'webmcp-adapters/angular/forms';
import { Cart } from '../cart/cart';
import { Orders } from '../orders/orders';
import { PricePipe } from '../price-pipe';
import { checkoutRules } from './checkout-rules';
import { TextField } from './text-field';

@Component({
  selector: 'app-checkout-form',
  imports: [FormField, PricePipe, TextField],
  templateUrl: './checkout-form.html',
})
export class CheckoutForm {
  private readonly cart = inject(Cart);
  private readonly orders = inject(Orders);

  readonly placed = output<Order>();

  private readonly model = signal(emptyCheckout());
  private readonly discounts = signal(new Map<string, number>());

  protected readonly deliveryFee = DELIVERY_FEE;
  private readonly percentOff = computed(() => this.discounts().get(this.model().coupon));

  protected readonly checkout = form(
    this.model,
    checkoutRules(async (code, signal) => {
      const percentOff = await checkCoupon(code, signal);
      this.discounts.update((known) => new Map(known).set(code, percentOff));
      return percentOff;
    }),
  );

  private readonly total = computed(() => {
    const delivered = this.model().method === 'delivery';
    return totalOf(this.cart.summary().subtotal, delivered, this.percentOff());
  });

  protected readonly couponHint = computed(() => {
    if (this.checkout.coupon().pending()) return 'Checking…';
    return this.percentOff() ? `${this.percentOff()}% off the pizzas` : '';
  });

  // Two tools on one form: the first only fills it in, the second also submits it.
  protected readonly fillTool = injectWebMCPForm(this.checkout, {
    ...fillCheckoutTool,
    fields: CHECKOUT_FIELDS,
  });

  protected readonly orderTool = injectWebMCPForm(this.checkout, {
    ...placeOrderTool,
    fields: CHECKOUT_FIELDS,
    confirm: () => orderQuestion(this.model()),
    submit: (_, { signal }) => this.placeOrder(signal),
  });

  constructor() {
    effect(() => this.checkout.total().value.set(formatPrice(this.total())));
  }

  protected async onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    await submit(this.checkout, {
      action: async () => void (await this.placeOrder()),
      onInvalid: (field) => field().errorSummary()[0]?.fieldTree().focusBoundControl(),
      ignoreValidators: 'none',
    });
  }

  private async placeOrder(signal?: AbortSignal): Promise<Order> {
    const order = await sendOrder(this.cart.summary().lines, this.total(), this.model(), signal);
    this.orders.add(order);
    this.placed.emit(order);
    this.cart.clear();
    return order;
  }
}
