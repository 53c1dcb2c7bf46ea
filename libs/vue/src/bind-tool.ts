import {
  hasInjectionContext,
  inject,
  nextTick,
  onScopeDispose,
  toRaw,
  toValue,
  unref,
  watchEffect,
  type App,
} from 'vue';
import {
  createEntry,
  INITIAL_STATE,
  standardOf,
  type ExecuteTool,
  type ToolEntry,
  type ToolHost,
} from '#core';
import type { AnyTool, ToolState } from 'webmcp-adapters';
import { INSTALLATIONS, installationsIn, type Installation } from './installation.js';
import { mirror, type Refs } from './mirror.js';
import { owningComponent, useViewLiveness } from './view-liveness.js';

/** A tool's state as read-only refs, and a way to call it from the page. */
export interface UseWebMCPReturn extends Refs<ToolState> {
  readonly execute: ExecuteTool;
}

const REACTIVE_OPTIONS = [
  'name',
  'title',
  'description',
  'annotations',
  'inputSchema',
  'outputSchema',
  'jsonSchema',
  'exposedTo',
  'override',
] as const;

export type ReactiveOption = (typeof REACTIVE_OPTIONS)[number] | 'enabled';

export type ReactiveTool = Omit<AnyTool, ReactiveOption> &
  Partial<Record<ReactiveOption, unknown>> & { document?: Document };

/** `toValue`, except that an ArkType schema is a function, and a Zod schema breaks in a proxy. */
export function toOption(source: unknown): unknown {
  const value = standardOf(toRaw(source)) ? source : toValue(source);
  return standardOf(toRaw(value)) ? toRaw(value) : value;
}

/** Ties a tool to the current effect scope and, if that is a component's, to its view. */
export function bindTool(
  options: ReactiveTool,
  create: (host: ToolHost) => ToolEntry = createEntry,
  watch: (effect: () => void) => void = watchEffect,
): UseWebMCPReturn {
  const injected = hasInjectionContext() ? inject(INSTALLATIONS, null) : null;
  const document = options.document ?? injected?.at(-1)!.options.document ?? globalThis.document;
  const installations = (): Installation[] => injected ?? installationsIn(document);
  const component = owningComponent();
  const app = (): App | undefined => component?.appContext.app ?? installations()[0]?.app;
  const isViewLive = component && useViewLiveness(component);
  const [refs, onState] = mirror(INITIAL_STATE);

  const entry = create({
    document,
    // First, because the other getters may rely on what `enabled` checks.
    isLive: () =>
      isViewLive?.() !== false && (!('enabled' in options) || !!toValue(options.enabled)),
    read(): AnyTool {
      const tool = Object.assign({}, options, { enabled: true });
      for (const key of REACTIVE_OPTIONS) tool[key] = toOption(tool[key]);
      return tool as AnyTool;
    },
    apps: () =>
      installations().every((other, _, [first]) => other.app === first!.app)
        ? installations().map((installation) => installation.options)
        : undefined,
    onState,
    handleError(error): void {
      const handler = app()?.config.errorHandler;
      if (handler) handler(error, component?.proxy ?? null, 'WebMCP tool');
      else console.error(error);
    },
    run: (callback) => (app() ? app()!.runWithContext(callback) : callback()),
    unwrap: unref,
    render: nextTick,
  });

  watch(entry.sync);
  onScopeDispose(entry.dispose, true);
  return Object.assign(refs, { execute: entry.execute });
}
