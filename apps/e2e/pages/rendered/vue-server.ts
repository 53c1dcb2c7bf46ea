import { renderToString } from 'vue/server-renderer';
import { createPage } from './vue-app.ts';

export async function render(): Promise<string> {
  const { app, pinia } = createPage();
  const html = await renderToString(app);
  const state = JSON.stringify(pinia.state.value);
  return `<div id="app">${html}</div><script type="application/json" id="state">${state}</script>`;
}
