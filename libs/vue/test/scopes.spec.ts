import { agent, names, tool, useAgent } from '@workspace/contracts';
import { createPinia, defineStore } from 'pinia';
import { effectScope, h, inject, KeepAlive, ref } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { mountApp } from './setup-app.js';

useAgent();

const Empty = { render: () => null };
const scopes = [];
afterEach(() => scopes.splice(0).forEach((scope) => scope.stop()));

function inBareScope(options) {
  scopes.push(effectScope());
  return scopes.at(-1).run(() => useWebMCP(tool(options)));
}

it.each([
  ['unmounted', (view) => h('p', view)],
  ['deactivated', (view) => h(KeepAlive, null, () => view)],
])("keeps a store's tool when its first user is %s", async (_, wrap) => {
  const useCart = defineStore('cart', () => ({ status: useWebMCP(tool()).status }));
  const [shown, middleware] = [ref(true), [async (_, next) => `${await next()}, seen`]];
  let cart;
  const FirstUser = { setup: () => ((cart = useCart()), () => null) };
  mountApp(() => wrap(h(shown.value ? FirstUser : Empty)), { middleware }, [createPinia()]);
  shown.value = false;
  expect([await agent.call('act'), cart.status]).toEqual(['done, seen', 'registered']);
  cart.$dispose();
  expect(await names()).toEqual([]);
});

it('works in a bare scope with no plugin, until that stops', async () => {
  inBareScope();
  expect(await agent.call('act')).toBe('done');
  scopes[0].stop();
  expect(await names()).toEqual([]);
});

it("puts a bare scope's calls through the plugin that is there at the time, if it is the only one", async () => {
  const execute = jest.fn();
  inBareScope({ execute, annotations: { consequentialHint: true } });
  mountApp(Empty, { onConfirm: () => false });
  expect(await agent.call('act')).toMatchObject({ code: 'declined' });

  const second = mountApp(Empty, { onConfirm: () => true });
  expect(await agent.call('act')).toMatchObject({ code: 'unavailable' });
  second.unmount();
  expect(await agent.call('act')).toMatchObject({ code: 'declined' });
  expect(execute).not.toHaveBeenCalled();
});

it("lets a plugin's tool inject, and gives its exception to the app's error handler", async () => {
  const errorHandler = jest.fn();
  const setUp = (app) => (
    (app.config.errorHandler = errorHandler),
    app.provide('word', 'provided')
  );
  const execute = () => Promise.reject(inject('word'));
  mountApp(Empty, { tools: [tool({ execute })] }, [setUp]);
  await agent.call('act');
  expect(errorHandler.mock.calls).toEqual([['provided', null, 'WebMCP tool']]);
});
