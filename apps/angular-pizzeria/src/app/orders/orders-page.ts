import { Component, computed, inject } from '@angular/core';
import { Router } from '@angular/router';
import {
  cancelOrderSchema,
  cancelOrderTool,
  cancelQuestion,
  formatDate,
  isCancellable,
  TIMEFRAME_IDS,
  TIMEFRAMES,
} from '@workspace/pizzeria';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { Account } from '../account/account';
import { Confirmations } from '../agent/confirmations';
import { PricePipe } from '../price-pipe';
import { DeliveryTracker } from './delivery-tracker';
import { Orders } from './orders';

@Component({
  selector: 'app-orders-page',
  imports: [DeliveryTracker, PricePipe],
  host: { class: 'stack' },
  templateUrl: './orders-page.html',
})
export class OrdersPage {
  private readonly account = inject(Account);
  private readonly confirmations = inject(Confirmations);
  private readonly router = inject(Router);

  protected readonly orders = inject(Orders);
  protected readonly timeframes = TIMEFRAME_IDS.map((id) => ({ id, ...TIMEFRAMES[id] }));
  protected readonly formatDate = formatDate;

  protected readonly cancellable = computed(() =>
    this.orders
      .all()
      .filter(isCancellable)
      .map((order) => order.id),
  );

  constructor() {
    injectWebMCPTool(() => ({
      ...cancelOrderTool,
      inputSchema: cancelOrderSchema(this.cancellable()),
      enabled: this.cancellable().length > 0,
      confirm: ({ orderId }) => cancelQuestion(orderId),
      execute: ({ orderId }) => {
        this.orders.change(orderId, { status: 'cancelled' });
        return { orderId, status: 'cancelled' };
      },
    }));
  }

  protected async cancel(id: string): Promise<void> {
    if (await this.confirmations.ask('Are you sure?', cancelQuestion(id))) {
      this.orders.change(id, { status: 'cancelled' });
    }
  }

  protected async signOut(): Promise<void> {
    this.account.signedIn.set(false);
    await this.router.navigateByUrl('/');
  }
}
