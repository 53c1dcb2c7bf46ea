import { agent, deferred, names, tool, until, useAgent } from '@workspace/contracts';
import { effectScope, h, KeepAlive, ref, shallowRef, Suspense } from 'vue';
import { useWebMCP, useWebMCPClient } from 'webmcp-adapters/vue';
import { mountApp } from './setup-app.js';

useAgent();

const saying = (word) => ({ setup: () => (useWebMCP(tool({ execute: () => word })), () => word) });
const slow = (word, loading) => ({
  async setup() {
    useWebMCP(tool({ execute: () => word }));
    await loading;
    return () => word;
  },
});

function showIn(wrapper, first) {
  const view = shallowRef(first);
  const page = mountApp(() =>
    h('div', h(wrapper, null, { default: () => h(view.value), fallback: () => 'Loading' })),
  );
  return { view, page };
}

it('answers from the view that KeepAlive shows', async () => {
  const views = { a: saying('a'), b: saying('b') };
  const { view } = showIn(KeepAlive, views.a);
  for (const shown of ['a', 'b', 'a']) {
    view.value = views[shown];
    expect(await agent.call('act')).toBe(shown);
  }
});

it('offers nothing that mounts inside a deactivated view, until that is back', async () => {
  const [hasChild, child] = [ref(false), saying('child')];
  const parent = { render: () => h('div', hasChild.value && h(child)) };
  const { view } = showIn(KeepAlive, parent);
  view.value = { render: () => 'other' };
  await names();
  hasChild.value = true;
  expect(await names()).toEqual([]);
  view.value = parent;
  expect(await names()).toEqual(['act']);
});

describe('Suspense', () => {
  // Vue announces the feature as experimental.
  beforeAll(() => jest.spyOn(console, 'info').mockImplementation(() => {}));

  it('offers nothing behind the fallback', async () => {
    const loading = deferred();
    const { page } = showIn(Suspense, {
      render: () => h('p', [h(saying('ready')), h(slow('slow', loading.promise))]),
    });
    expect([await names(), page.text()]).toEqual([[], 'Loading']);
    loading.resolve();
    expect(await names()).toEqual(['act']);
  });

  it('answers from the old view until the new one shows', async () => {
    const loading = deferred();
    const { view } = showIn(Suspense, slow('old'));
    await names();
    view.value = slow('new', loading.promise);
    expect(await agent.call('act')).toBe('old');
    loading.resolve();
    expect(await agent.call('act')).toBe('new');
  });
});

it("ties a scope nested in a component to that component's view", async () => {
  const nested = { setup: () => (effectScope().run(() => useWebMCP(tool())), () => null) };
  const { view } = showIn(KeepAlive, nested);
  expect(await names()).toEqual(['act']);
  view.value = { render: () => null };
  expect(await names()).toEqual([]);
});

it('shows the effects of a call before the agent has its result, and reads refs in it', async () => {
  const count = ref(0);
  const page = mountApp({
    setup() {
      const { callCount, isExecuting } = useWebMCP(
        tool({ execute: () => (count.value++, { rows: [shallowRef({ count })] }) }),
      );
      return () => `${count.value} ${callCount.value} ${isExecuting.value}`;
    },
  });
  expect(await agent.call('act')).toEqual({ rows: [{ count: 1 }] });
  expect(page.text()).toBe('1 1 false');
});

it('shows the client as refs, until its scope ends', async () => {
  let client;
  const child = saying('hello');
  const page = mountApp({
    setup() {
      client = useWebMCPClient();
      return () => h('p', [client.tools.value.map(({ name }) => `${name}: `), h(child)]);
    },
  });
  await until(() => expect(page.text()).toBe('act: hello'));
  expect([client.isSupported.value, await client.call('act')]).toEqual([true, 'hello']);
  page.unmount();
  await expect(client.call('act')).rejects.toThrow('Cannot call');
});
