import type { AppOptions, Middleware } from '../definition/options.js';
import type { AnyTool } from '../definition/tool.js';
import type { ToolEntry } from '../registration/entry.js';

/** Middleware that keeps state names its configuration. */
type StatefulMiddleware = Middleware & { identity?: string };

const firstInstances = new WeakMap<ToolEntry, Map<string, Middleware>>();

/**
 * A definition that is a function builds its middleware anew each time it runs, which would reset a
 * rate limit or a queue. So a tool keeps using the first instance of each configuration.
 */
function keepState(entry: ToolEntry, middleware: StatefulMiddleware): Middleware {
  if (!middleware.identity) return middleware;
  const instances = firstInstances.get(entry) ?? new Map<string, Middleware>();
  firstInstances.set(entry, instances);
  if (!instances.has(middleware.identity)) instances.set(middleware.identity, middleware);
  return instances.get(middleware.identity)!;
}

/** The options in force for a tool. The innermost wins, except that all middleware runs. */
export function settingsFor(
  entry: ToolEntry,
  apps: readonly AppOptions[],
  tool: AnyTool | undefined,
): AppOptions & Required<Pick<AppOptions, 'middleware' | 'limits'>> {
  // An application may list one instance twice, and a queue would then wait for itself.
  const middleware = new Set<Middleware>();
  const limits = {};
  let strictInput, format, onConfirm;
  for (const app of apps) {
    strictInput = app.strictInput ?? strictInput;
    format = app.format ?? format;
    onConfirm = app.onConfirm ?? onConfirm;
    Object.assign(limits, app.limits);
    for (const each of app.middleware ?? []) middleware.add(each);
  }
  for (const each of tool?.middleware ?? []) middleware.add(keepState(entry, each));
  return {
    strictInput: tool?.strictInput ?? strictInput,
    format: tool?.format ?? format,
    onConfirm,
    limits,
    middleware: [...middleware],
  };
}
