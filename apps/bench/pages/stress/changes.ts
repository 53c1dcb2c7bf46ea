import { signal } from '@angular/core';
import { useWebMCP as useVueUseWebMCP } from '@vueuse/core';
import { ref } from 'vue';
import { createToolRuntime } from 'webmcp-adapters';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { useWebMCP } from 'webmcp-adapters/vue';
import { browser, listed } from '../agent';
import { ANGULAR, CORE, VUE, VUEUSE } from '../labels';
import { mountAngular, renderAngular } from '../subjects/angular-app';
import type { Unmount } from '../subjects/subject';
import { mountVue } from '../subjects/vue-app';
import { settled } from '../waiting';

/** Each new state, equal or not, makes a subject build its definition anew. */
type State = { rows: number };

const name = 'count_rows';
const description = ({ rows }: State): string => `Counts the ${rows} rows.`;
const inputSchema = ({ rows }: State) => ({
  type: 'object',
  properties: { from: { type: 'integer', maximum: rows } },
});
const definition = (state: State) => ({
  name,
  description: description(state),
  inputSchema: inputSchema(state),
  execute: () => state.rows,
});

type Reactive = (initial: State) => { set(state: State): void; render?(): void; unmount: Unmount };

const inVue =
  (use: typeof useWebMCP | typeof useVueUseWebMCP): Reactive =>
  (initial) => {
    const state = ref(initial);
    const options = {
      name,
      description: () => description(state.value),
      inputSchema: () => inputSchema(state.value),
      execute: () => state.value.rows,
    };
    const unmount = mountVue(() => (use as (tool: typeof options) => unknown)(options));
    return { set: (next) => (state.value = next), unmount };
  };

const subjects: Record<string, Reactive> = {
  [VUEUSE]: inVue(useVueUseWebMCP),
  [CORE](initial) {
    const handle = createToolRuntime().register(definition(initial));
    return { set: (next) => handle.update(definition(next)), unmount: handle.dispose };
  },
  [ANGULAR](initial) {
    const state = signal(initial);
    const unmount = mountAngular(() => injectWebMCPTool(() => definition(state())));
    return { set: state.set, render: renderAngular, unmount };
  },
  [VUE]: inVue(useWebMCP),
};

/** Counts calls to `registerTool` for a burst of changes, and then for an equal definition. */
export async function countRegistrations(label: string, changes: number) {
  const subject = subjects[label]!({ rows: 0 });
  await listed(name);

  async function during(change: () => void): Promise<number> {
    const { registerTool } = browser;
    let count = 0;
    browser.registerTool = (...args: unknown[]) => (
      count++,
      Reflect.apply(registerTool, browser, args)
    );
    change();
    subject.render?.();
    await settled();
    Reflect.deleteProperty(browser, 'registerTool');
    return count;
  }

  const burst = await during(() => {
    for (let rows = 1; rows <= changes; rows++) subject.set({ rows });
  });
  const equal = await during(() => subject.set({ rows: changes }));
  const isCurrent = (await listed(name)).description === description({ rows: changes });
  subject.unmount();
  await settled();
  return { burst, equal, isCurrent };
}
