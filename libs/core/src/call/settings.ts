import type { AppOptions, Middleware } from '../definition/options.js';
import type { AnyTool } from '../definition/tool.js';
import type { ToolEntry } from '../registration/entry.js';

/** Middleware that keeps state names its configuration. */
type StatefulMiddleware = Middleware & { identity?: string };

const firstInstances = new WeakMap<ToolEntry, Map<string, Middleware>>();

/**
 * A definition that is a function builds its middleware anew each time it runs, which would reset a
 * rate limit or a queue. So a tool keeps using the first instance that stood in each place.
 */
function keepState(entry: ToolEntry, list: readonly StatefulMiddleware[]): Middleware[] {
  const instances = firstInstances.get(entry) ?? new Map<string, Middleware>();
  firstInstances.set(entry, instances);
  return list.map((middleware, index) => {
    const { identity } = middleware;
    if (!identity) return middleware;
    const alike = list.slice(0, index).filter((other) => other.identity === identity);
    const place = `${identity} ${alike.length}`;
    if (!instances.has(place)) instances.set(place, middleware);
    return instances.get(place)!;
  });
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
  if (tool?.middleware) for (const each of keepState(entry, tool.middleware)) middleware.add(each);
  return {
    strictInput: tool?.strictInput ?? strictInput,
    format: tool?.format ?? format,
    onConfirm,
    limits,
    middleware: [...middleware],
  };
}
