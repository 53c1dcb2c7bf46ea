import { useWebMCP as useVueUseWebMCP } from '@vueuse/core';
import { defineComponent, h, KeepAlive, ref, Suspense, type Component } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { mapValues } from '../collections';
import { VUE, VUEUSE } from '../labels';
import type { PlainTool } from '../subjects/subject';
import { mountVueView } from '../subjects/vue-app';
import { settled } from '../waiting';
import { attempt, isOffered, tool, type Behaviour } from './behaviour';

/** Makes a view that shows its name and answers with it, once `loading` has resolved. */
type View = (name: string, loading?: Promise<void>) => Component;

const composables: Record<string, (tool: PlainTool) => unknown> = {
  [VUEUSE]: useVueUseWebMCP,
  [VUE]: useWebMCP,
};

const withEach = (run: (view: View) => Promise<string>): Behaviour =>
  mapValues(
    composables,
    (use) => () =>
      run((name, loading) =>
        defineComponent({
          setup() {
            use(tool({ execute: () => `view ${name}` }));
            const render = () => h('p', `view ${name}`);
            return loading ? loading.then(() => render) : render;
          },
        }),
      ),
  );

/** Shows view A and then B inside `wrapper`, and tells whose tool answers. */
async function swap(wrapper: unknown, views: Component[]): Promise<string> {
  const shown = ref(0);
  const { element } = mountVueView(
    () => () => h(wrapper as Component, null, () => h(views[shown.value]!)),
  );
  if (!(await isOffered())) return 'never offered';
  shown.value = 1;
  const isLeft = await isOffered();
  if (element.textContent !== 'view B') return 'the views did not swap';
  return isLeft ? `${(await attempt()).match(/view (\w)/)![1]}'s tool answers` : 'no tool is left';
}

export const vueViews: Record<string, Behaviour> = {
  '`KeepAlive` goes from view A to B, which share a tool name': withEach((view) =>
    swap(KeepAlive, [view('A'), view('B')]),
  ),
  '`Suspense` does the same': withEach((view) =>
    swap(Suspense, [view('A', Promise.resolve()), view('B', Promise.resolve())]),
  ),
  'A view is still behind its `Suspense` fallback': withEach(async (view) => {
    const loading = Promise.withResolvers<void>();
    const pending = view('A', loading.promise);
    mountVueView(
      () => () => h(Suspense, null, { default: () => h(pending), fallback: () => h('p') }),
    );
    if (await isOffered()) return 'its tool is offered';
    loading.resolve();
    await settled();
    return (await isOffered()) ? 'offered once it shows' : 'never offered';
  }),
};
