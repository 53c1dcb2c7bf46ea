import { AGENT_ASKS, ensureWebMCP } from '@workspace/pizzeria';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { createWebMCP } from 'webmcp-adapters/vue';
import { useAgentActivity } from './agent/agent-activity';
import { useConfirmations } from './agent/confirmations';
import { openPage } from './agent/open-page';
import App from './App.vue';
import { router } from './router';
import './styles.css';

async function start(): Promise<void> {
  await ensureWebMCP();

  const pinia = createPinia();
  const webMCP = createWebMCP({
    tools: [openPage],
    middleware: [(call, next) => useAgentActivity(pinia).track(call.tool.name, next)],
    onConfirm: ({ message, signal }) => useConfirmations(pinia).ask(AGENT_ASKS, message, signal),
  });
  createApp(App).use(pinia).use(router).use(webMCP).mount('#app');

  if (import.meta.env.DEV) (await import('./dev-tools')).installDevTools();
}

start().catch(console.error);
