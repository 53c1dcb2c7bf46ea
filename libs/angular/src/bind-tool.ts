import {
  afterEveryRender,
  afterRenderEffect,
  ApplicationRef,
  ChangeDetectorRef,
  computed,
  DestroyRef,
  DOCUMENT,
  effect,
  ElementRef,
  ErrorHandler,
  inject,
  Injector,
  isSignal,
  NgZone,
  PLATFORM_ID,
  runInInjectionContext,
  signal,
  untracked,
} from '@angular/core';
import { createEntry, INITIAL_STATE, type ExecuteTool, type ToolEntry, type ToolHost } from '#core';
import type { AnyTool } from 'webmcp-adapters';
import { APP_OPTIONS } from './app-options.js';
import { toSignals, type WebMCPToolRef } from './tool-ref.js';

export interface Binding {
  /** A condition of its own, in place of the host element being in the page. */
  isLive?(): boolean;
  createEntry?(host: ToolHost): ToolEntry;
}

/** The document of this injector, or none on a server. */
export function injectDocument(): Document | null {
  if (inject(PLATFORM_ID) === 'server') return null;
  const apps = inject(APP_OPTIONS, { optional: true });
  return apps?.findLast((app) => app.document)?.document ?? inject(DOCUMENT);
}

/** Ties a tool to the current injector and, if that belongs to an element, to its view. */
export function bindTool(source: AnyTool | (() => AnyTool), binding: Binding = {}): WebMCPToolRef {
  const injector = inject(Injector);
  const app = inject(ApplicationRef);
  const zone = inject(NgZone);
  const apps = inject(APP_OPTIONS, { optional: true }) ?? [];
  const element = inject<ElementRef<Node>>(ElementRef, { optional: true })?.nativeElement;
  const view = element && inject(ChangeDetectorRef);
  const inContext = <Result>(callback: () => Result): Result =>
    runInInjectionContext(injector, callback);

  const state = signal(INITIAL_STATE);
  // False until the first render, before which required inputs cannot be read.
  const isInPage = signal(!element);
  const definition = computed((): AnyTool => {
    const tool = typeof source === 'function' ? inContext(source) : source;
    const { enabled } = tool;
    if (typeof enabled !== 'function') return tool;
    return Object.assign({}, tool, { enabled: () => inContext(enabled) });
  });

  const entry = (binding.createEntry ?? createEntry)({
    document: injectDocument(),
    read: definition,
    isLive: binding.isLive ?? (() => isInPage() && element?.isConnected !== false),
    apps: () => apps,
    onState: (next) => untracked(() => state.set(next)),
    handleError: (error) => app.injector.get(ErrorHandler).handleError(error),
    run: (callback) => zone.run(() => inContext(callback)),
    unwrap: (value) => (isSignal(value) ? value() : value),
    render(): void {
      if (app.destroyed) return;
      zone.run(() => {
        view?.markForCheck();
        app.tick();
      });
    },
  });

  // A view that a RouteReuseStrategy detaches is not destroyed, and its own effects stop running.
  // Render hooks go on, and they never run on a server.
  if (element) afterEveryRender({ earlyRead: () => isInPage.set(element.isConnected) });
  const watch = (): unknown => afterRenderEffect(() => entry.sync(), { injector });
  // Render hooks need the `ErrorHandler`, which may itself be waiting for this service.
  if (element) watch();
  else effect(() => untracked(watch));
  const lifetime = inject(DestroyRef);
  lifetime.onDestroy(entry.dispose);
  // A route's injector is not destroyed with its application.
  if (!element) lifetime.onDestroy(app.onDestroy(entry.dispose));

  const execute: ExecuteTool = (input, options) => untracked(() => entry.execute(input, options));
  return Object.assign(toSignals(state, INITIAL_STATE), { execute });
}
