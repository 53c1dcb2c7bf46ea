import type { App, InjectionKey } from 'vue';
import type { AppOptions } from 'webmcp-adapters';

/** The plugin, installed in one app. */
export interface Installation {
  app: App;
  options: AppOptions;
}

export const INSTALLATIONS = Symbol.for('webmcp-adapters.vue') as InjectionKey<Installation[]>;

/** The plugins installed in a document's apps, for scopes that cannot inject. */
export function installationsIn(document: Document | null | undefined): Installation[] {
  const holder = (document ?? {}) as Record<symbol, Installation[] | undefined>;
  return (holder[INSTALLATIONS as symbol] ??= []);
}
