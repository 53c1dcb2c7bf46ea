import { computed, inject, Injector, runInInjectionContext, type Signal } from '@angular/core';
import type { ExecuteTool } from '#core';
import type { ToolState } from 'webmcp-adapters';

export type Signals<State> = { readonly [Key in keyof State]: Signal<State[Key]> };

/** A tool's state as read-only signals, and a way to call it from the page. */
export interface WebMCPToolRef extends Signals<ToolState> {
  readonly execute: ExecuteTool;
}

/** For use outside an injection context. */
export interface InjectOptions {
  /** The injector to live and end with. Default: the current one. */
  injector?: Injector;
}

export function toSignals<State extends object>(
  state: Signal<State>,
  shape: State,
): Signals<State> {
  const signals = {} as Record<keyof State, unknown>;
  for (const key in shape) signals[key] = computed(() => state()[key]);
  return signals as Signals<State>;
}

export function withInjector<Result>(
  options: InjectOptions | undefined,
  create: () => Result,
): Result {
  return runInInjectionContext(options?.injector ?? inject(Injector), create);
}
