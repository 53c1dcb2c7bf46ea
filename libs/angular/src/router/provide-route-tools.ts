import {
  DestroyRef,
  inject,
  InjectionToken,
  provideEnvironmentInitializer,
  signal,
  type EnvironmentProviders,
  type Provider,
} from '@angular/core';
import { ChildrenOutletContexts, Router, type ActivatedRoute } from '@angular/router';
import type { ToolList } from '#core';
import type { AnyTool } from 'webmcp-adapters';
import { bindTool } from '../bind-tool.js';

/**
 * Offers tools while a route is active: not before its guards let it through, and not after the
 * user has left it. Put it in the route's `providers`.
 *
 * @example
 * export const routes = [
 *   { path: 'orders', component: Orders, providers: [provideWebMCPRouteTools([orderStatus])] },
 * ];
 */
export function provideWebMCPRouteTools<const Schemas extends readonly unknown[]>(
  tools: ToolList<Schemas>,
): (Provider | EnvironmentProviders)[] {
  // The router creates a route's injector before any guard runs, and keeps it. So the injector says
  // nothing, and the active routes are asked whether they can see this marker.
  const token = new InjectionToken<object>('WebMCP route');
  const marker: Provider = { provide: token, useFactory: () => ({}) };

  function bindToRoute(): void {
    const own = inject(token);
    const router = inject(Router);
    const rootOutlets = inject(ChildrenOutletContexts);

    function isActiveUnder(parent: ActivatedRoute, outlets: ChildrenOutletContexts): boolean {
      return parent.children.some((route) => {
        const outlet = outlets.getContext(route.outlet);
        if (outlet?.route === route) {
          return outlet.injector.get(token, null) === own || isActiveUnder(route, outlet.children);
        }
        // A route that shows no component has no outlet to ask.
        const providers = (route.routeConfig?.providers ?? []) as unknown[];
        const isListed = !route.component && providers.flat(Infinity).includes(marker);
        return isListed || isActiveUnder(route, outlets);
      });
    }

    const isLive = signal(false);
    const events = router.events.subscribe(() =>
      isLive.set(isActiveUnder(router.routerState.root, rootOutlets)),
    );
    inject(DestroyRef).onDestroy(() => events.unsubscribe());
    for (const tool of tools as readonly AnyTool[]) bindTool(tool, { isLive });
  }

  return [marker, provideEnvironmentInitializer(bindToRoute)];
}
