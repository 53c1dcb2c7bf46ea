import { customRef, getCurrentInstance, nextTick, type Ref } from 'vue';

export type Refs<State> = { readonly [Key in keyof State]: Readonly<Ref<State[Key]>> };

/**
 * Mirrors state as read-only refs. A component that is hydrating reads `initial`, which is what the
 * server rendered, and then updates: a store may have moved on long before that.
 */
export function mirror<State extends object>(initial: State): [Refs<State>, (next: State) => void] {
  let state = initial;
  const refs = {} as Record<keyof State, Ref<unknown>>;
  const triggers = {} as Record<keyof State, () => void>;
  for (const key in initial) {
    refs[key] = customRef((track, trigger) => {
      triggers[key] = trigger;
      return {
        get(): unknown {
          track();
          const reader = getCurrentInstance();
          if (!reader?.vnode.el || reader.isMounted) return state[key];
          void nextTick(trigger);
          return initial[key];
        },
        // Pinia writes the server's state back into a store's refs.
        set(): void {},
      };
    });
  }

  function update(next: State): void {
    const before = state;
    state = next;
    for (const key in initial) if (next[key] !== before[key]) triggers[key]();
  }
  return [refs as Refs<State>, update];
}
