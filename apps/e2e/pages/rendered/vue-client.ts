import { createPage } from './vue-app.ts';

const { app, pinia } = createPage();
pinia.state.value = JSON.parse(document.querySelector('#state')!.textContent);
// As in a real application, the plugin's tool is registered well before hydration.
setTimeout(() => app.mount('#app'), 100);
