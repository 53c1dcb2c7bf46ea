import { Component, DestroyRef, inject, input, output, signal } from '@angular/core';
import {
  alreadyTracking,
  DELIVERY_STEPS,
  deliveryStatus,
  followDelivery,
  stoppedByPerson,
  trackDeliveryDescription,
  trackDeliveryTool,
  type Order,
} from '@workspace/pizzeria';
import { injectWebMCPTool, ToolError } from 'webmcp-adapters/angular';

@Component({
  selector: 'app-delivery-tracker',
  host: { class: 'tracker', '[class.agent-at-work]': 'tool.isExecuting()' },
  template: `
    <div class="row spread">
      <p aria-live="polite">{{ deliveryStatus(order()) }}</p>
      @if (order().status !== 'delivered') {
        <button type="button" (click)="toggle()">
          {{ tracking() ? 'Stop tracking' : 'Track delivery' }}
        </button>
      }
    </div>
    <progress aria-label="Delivery" [max]="steps" [value]="order().progress"></progress>
  `,
})
export class DeliveryTracker {
  readonly order = input.required<Order>();
  readonly progressed = output<Partial<Order>>();

  protected readonly steps = DELIVERY_STEPS.length;
  protected readonly deliveryStatus = deliveryStatus;
  protected readonly tracking = signal<AbortController | undefined>(undefined);

  protected readonly tool = injectWebMCPTool(() => ({
    ...trackDeliveryTool,
    description: trackDeliveryDescription(this.order().id),
    execute: async (_, { signal }) => {
      await this.track(signal);
      return { orderId: this.order().id, status: 'delivered' };
    },
  }));

  constructor() {
    inject(DestroyRef).onDestroy(() => this.tracking()?.abort(stoppedByPerson()));
  }

  protected async toggle(): Promise<void> {
    const tracking = this.tracking();
    if (tracking) return tracking.abort(stoppedByPerson());
    try {
      await this.track();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
  }

  private async track(...signals: AbortSignal[]): Promise<void> {
    if (this.tracking()) throw alreadyTracking();
    const stop = new AbortController();
    this.tracking.set(stop);
    try {
      const signal = AbortSignal.any([stop.signal, ...signals]);
      await followDelivery(this.order(), (change) => this.progressed.emit(change), signal);
    } finally {
      this.tracking.set(undefined);
    }
  }
}
