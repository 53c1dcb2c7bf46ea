import { createPinia, defineStore, type Pinia } from 'pinia';
import { createSSRApp, h, ref, type App } from 'vue';
import { createWebMCP, useWebMCP, useWebMCPClient } from 'webmcp-adapters/vue';

const useCounter = defineStore('counter', () => {
  const count = ref(0);
  const { status } = useWebMCP({
    name: 'count',
    description: 'Counts.',
    execute: () => ++count.value,
  });
  return { count, status };
});

export function createPage(): { app: App; pinia: Pinia } {
  const app = createSSRApp({
    setup() {
      const counter = useCounter();
      const { status, isSupported } = useWebMCP({ name: 'own', description: 'Is.', execute() {} });
      const { tools } = useWebMCPClient();
      return () =>
        h('main', [
          h('p', `${status.value} ${counter.status} ${tools.value.length} ${counter.count}`),
          isSupported.value ? h('b', 'Ready') : h('i', 'By hand'),
        ]);
    },
  });
  const pinia = createPinia();
  app.use(pinia).use(createWebMCP({ tools: [{ name: 'app', description: 'Is.', execute() {} }] }));
  return { app, pinia };
}
