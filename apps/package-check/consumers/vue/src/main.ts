import { createApp } from 'vue';
import { createWebMCP } from 'webmcp-adapters/vue';
import App from './App.vue';

createApp(App).use(createWebMCP()).mount('#app');
