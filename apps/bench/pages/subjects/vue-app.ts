import { createApp, type VNode } from 'vue';
import type { Unmount } from './subject';

export function mountVueView(setup: () => () => VNode | null): {
  element: HTMLElement;
  unmount: Unmount;
} {
  const element = document.body.appendChild(document.createElement('div'));
  const app = createApp({ setup });
  app.mount(element);
  return {
    element,
    unmount() {
      app.unmount();
      element.remove();
    },
  };
}

export function mountVue(setup: () => unknown): Unmount {
  return mountVueView(() => {
    setup();
    return () => null;
  }).unmount;
}
