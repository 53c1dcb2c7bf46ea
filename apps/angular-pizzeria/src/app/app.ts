import { Component, inject } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { AgentStatusPill } from './agent/agent-status-pill';
import { ConfirmDialog } from './agent/confirm-dialog';
import { Cart } from './cart/cart';
import { CartPanel } from './cart/cart-panel';

@Component({
  selector: 'app-root',
  imports: [AgentStatusPill, CartPanel, ConfirmDialog, RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <header class="site-header">
      <p class="brand">Forno Piccolo <small>Angular</small></p>
      <nav aria-label="Pages">
        <a
          routerLink="/"
          routerLinkActive
          [routerLinkActiveOptions]="{ exact: true }"
          ariaCurrentWhenActive="page"
          >Menu</a
        >
        <a routerLink="/checkout" routerLinkActive ariaCurrentWhenActive="page"
          >Checkout ({{ cart.summary().count }})</a
        >
        <a routerLink="/orders" routerLinkActive ariaCurrentWhenActive="page">Orders</a>
      </nav>
      <app-agent-status-pill [registration]="cart.readTool.status()" />
    </header>
    <div class="site-body">
      <main><router-outlet /></main>
      <aside aria-label="Cart"><app-cart-panel /></aside>
    </div>
    <app-confirm-dialog />
  `,
})
export class App {
  protected readonly cart = inject(Cart);
}
