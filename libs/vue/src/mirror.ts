import { customRef, getCurrentInstance, nextTick, shallowReactive, type Ref } from 'vue';

export type Refs<State> = { readonly [Key in keyof State]: Readonly<Ref<State[Key]>> };

/**
 * Mirrors state as read-only refs. A component that is hydrating reads `initial`, which is what the
 * server rendered, and then updates: a store may have moved on long before that.
 */
export function mirror<State extends object>(initial: State): [Refs<State>, (next: State) => void] {
  const state = shallowReactive({ ...initial }) as State;
  const refs = {} as Record<keyof State, Ref<unknown>>;
  for (const key in initial) {
    refs[key] = customRef((track, trigger) => ({
      get(): unknown {
        const reader = getCurrentInstance();
        if (!reader?.vnode.el || reader.isMounted) return state[key];
        track();
        void nextTick(trigger);
        return initial[key];
      },
      // Pinia writes the server's state back into a store's refs.
      set(): void {},
    }));
  }
  return [refs as Refs<State>, (next): void => void Object.assign(state, next)];
}
