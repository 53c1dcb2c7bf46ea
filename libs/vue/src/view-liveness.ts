import {
  effectScope,
  getCurrentInstance,
  getCurrentScope,
  onActivated,
  onDeactivated,
  onMounted,
  shallowRef,
  type ComponentInternalInstance,
  type EffectScope,
} from 'vue';

/** The component that the current scope ends with. A store's first user is not that. */
export function owningComponent(): ComponentInternalInstance | undefined {
  const instance = getCurrentInstance();
  // The one internal that this package reads: nothing public tells a component's scope.
  const scope = (instance as { scope?: EffectScope } | null)?.scope;
  let isOwned = scope && scope === getCurrentScope();
  if (scope && !isOwned) {
    // A nested scope is the component's if pausing the component reaches it.
    const probe = effectScope();
    probe.pause = (): void => void (isOwned = true);
    scope.pause();
    scope.resume();
    probe.stop();
  }
  return isOwned ? instance! : undefined;
}

/** Whether the component is mounted, and under no pending `Suspense` or deactivated `KeepAlive`. */
export function useViewLiveness(instance: ComponentInternalInstance): () => boolean {
  const isLive = shallowRef(false);
  function update(): void {
    // One that mounts inside a deactivated ancestor gets no `onDeactivated`.
    let ancestor: ComponentInternalInstance | null = instance;
    while (ancestor && !ancestor.isDeactivated) ancestor = ancestor.parent;
    isLive.value = !ancestor;
  }
  if (instance.isMounted) update();
  onMounted(update);
  onActivated(update);
  onDeactivated(() => (isLive.value = false));
  return () => isLive.value;
}
