import { inject, provideAppInitializer, type EnvironmentProviders } from '@angular/core';
import { dumpStateTool, inspectorOptions } from '@workspace/pizzeria';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { mountInspector } from 'webmcp-adapters/devtools';
import { Account } from './account/account';
import { Cart } from './cart/cart';
import { Orders } from './orders/orders';

export const devToolProviders: EnvironmentProviders[] = [
  provideAppInitializer(() => {
    mountInspector(inspectorOptions());
    injectWebMCPTool({
      ...dumpStateTool,
      // Signals in a result are unwrapped.
      execute: () => ({
        account: { signedIn: inject(Account).signedIn },
        cart: inject(Cart).summary,
        orders: inject(Orders).all,
      }),
    });
  }),
];
