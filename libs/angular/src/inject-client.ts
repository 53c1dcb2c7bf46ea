import { DestroyRef, inject, NgZone, signal } from '@angular/core';
import {
  createToolClient,
  type ToolClient,
  type ToolClientOptions,
  type ToolClientState,
} from 'webmcp-adapters/client';
import { injectDocument } from './bind-tool.js';
import { toSignals, withInjector, type InjectOptions, type Signals } from './tool-ref.js';

/** A tool client whose state is read-only signals. */
export interface WebMCPClientRef
  extends Signals<ToolClientState>, Pick<ToolClient, 'call' | 'refresh' | 'subscribe'> {}

/**
 * Lists and calls the page's tools, for an agent that lives in the page. Ends with the injector.
 *
 * @example
 * readonly client = injectWebMCPClient();
 * readonly names = computed(() => this.client.tools().map((tool) => tool.name));
 */
export function injectWebMCPClient(options?: ToolClientOptions & InjectOptions): WebMCPClientRef {
  return withInjector(options, () => {
    const document = options?.document ?? injectDocument();
    // The client's timers must not keep a zone from becoming stable.
    const client = inject(NgZone).runOutsideAngular(() =>
      createToolClient({ ...options, document }),
    );
    const initial: ToolClientState = { isSupported: false, tools: [], error: null };
    const state = signal(initial);
    client.subscribe(({ type }) => type === 'toolchange' && state.set({ ...client }));
    inject(DestroyRef).onDestroy(client.dispose);
    const { call, refresh, subscribe } = client;
    return { ...toSignals(state, initial), call, refresh, subscribe };
  });
}
