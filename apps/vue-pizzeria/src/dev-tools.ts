import { dumpStateTool, inspectorOptions } from '@workspace/pizzeria';
import { effectScope } from 'vue';
import { mountInspector } from 'webmcp-adapters/devtools';
import { useWebMCP } from 'webmcp-adapters/vue';
import { useAccount } from './account/account';
import { useCart } from './cart/cart';
import { useOrders } from './orders/orders';

export function installDevTools(): void {
  mountInspector(inspectorOptions());
  // A tool needs no component. This scope is never stopped, so it lasts as long as the page.
  effectScope().run(() =>
    useWebMCP({
      ...dumpStateTool,
      execute: () => ({
        account: useAccount().$state,
        cart: useCart().summary,
        orders: useOrders().all,
      }),
    }),
  );
}
