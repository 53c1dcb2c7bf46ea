import { describeLifecycle } from '@workspace/contracts';
import { h, onScopeDispose, render, shallowRef } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { mountApp } from './setup-app.js';

const METADATA = [
  'name',
  'title',
  'description',
  'annotations',
  'inputSchema',
  'outputSchema',
  'exposedTo',
  'override',
];

describeLifecycle((options = {}) => {
  const unmounts = [];
  const app = mountApp(
    { setup: () => (onScopeDispose(() => unmounts.forEach((unmount) => unmount())), () => null) },
    options,
  );

  return (initial) => {
    const tool = shallowRef(initial);
    let used;
    const view = h({
      setup() {
        used = useWebMCP({
          ...initial,
          ...Object.fromEntries(METADATA.map((key) => [key, () => tool.value[key]])),
          enabled: () => !('enabled' in tool.value) || tool.value.enabled,
          execute: (input, call) => tool.value.execute(input, call),
        });
        return () => used.status.value;
      },
    });
    view.appContext = app.vm.$.appContext;
    const container = document.createElement('div');
    render(view, container);
    const unmount = () => render(null, container);
    unmounts.push(unmount);
    return {
      state: () => Object.fromEntries(Object.entries(used).map(([key, ref]) => [key, ref.value])),
      update: (next) => (tool.value = next),
      execute: used.execute,
      unmount,
    };
  };
});
