import { enableAutoUnmount, mount } from '@vue/test-utils';
import { createWebMCP } from 'webmcp-adapters/vue';

enableAutoUnmount(afterEach);

/** Mounts a component into the page, with the plugin if there are options for it. */
export const mountApp = (component, options?, plugins = []) =>
  mount(component, {
    attachTo: document.body,
    global: { plugins: [...(options ? [createWebMCP(options)] : []), ...plugins] },
  });

/** Runs composables in a mounted component, and returns what they gave. */
export function useInApp(use) {
  let used;
  mountApp({ setup: () => ((used = use()), () => null) });
  return used;
}
