import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { provideWebMCPRouteTools } from 'webmcp-adapters/angular/router';
import { Account } from './account/account';
import { SignInPage } from './account/sign-in-page';
import { MenuPage } from './menu/menu-page';
import { findOrders } from './orders/find-orders';

const signedIn: CanActivateFn = () =>
  inject(Account).signedIn() || inject(Router).parseUrl('/sign-in');

export const routes: Routes = [
  { path: '', title: 'Menu · Forno Piccolo', component: MenuPage },
  {
    path: 'checkout',
    title: 'Checkout · Forno Piccolo',
    loadComponent: () => import('./checkout/checkout-page').then((m) => m.CheckoutPage),
  },
  {
    path: 'orders',
    title: 'Orders · Forno Piccolo',
    canActivate: [signedIn],
    // Offered only while this route is active, so never to a visitor whom the guard turned away.
    providers: [provideWebMCPRouteTools([findOrders])],
    loadComponent: () => import('./orders/orders-page').then((m) => m.OrdersPage),
  },
  { path: 'sign-in', title: 'Sign in · Forno Piccolo', component: SignInPage },
  { path: '**', redirectTo: '' },
];
