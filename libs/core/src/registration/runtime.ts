import type { AppOptions } from '../definition/options.js';
import type { AnyTool, Tool, ToolList } from '../definition/tool.js';
import { createEntry } from './entry.js';
import type { ExecuteTool, ToolState } from './state.js';

/** Controls one registered tool. */
export interface ToolHandle {
  readonly state: ToolState;
  /** Calls `listener` after each change of state, until the returned function is called. */
  subscribe(listener: (state: ToolState) => void): () => void;
  /** Replaces the definition. The browser hears of it only if it would see a difference. */
  update<const Schema = undefined, const Output = undefined>(tool: Tool<Schema, Output>): void;
  execute: ExecuteTool;
  /** Withdraws the tool. Running calls finish, unless it has `abortOnDispose`. */
  dispose(): void;
}

/** A set of tools with shared options, for code that uses no framework. */
export interface ToolRuntime {
  register<const Schema = undefined, const Output = undefined>(
    tool: Tool<Schema, Output>,
  ): ToolHandle;
  /** Disposes of every tool registered so far. */
  dispose(): void;
}

/**
 * Offers tools without a framework.
 *
 * @example
 * const runtime = createToolRuntime({ middleware: [timeout(10_000)] });
 * const handle = runtime.register({ name: 'ping', description: 'Answers.', execute: () => 'pong' });
 * handle.dispose();
 */
export function createToolRuntime<const Schemas extends readonly unknown[]>(
  options: AppOptions & { tools?: ToolList<Schemas> } = {},
): ToolRuntime {
  const handles = new Set<ToolHandle>();

  function register(tool: AnyTool): ToolHandle {
    const listeners = new Set<(state: ToolState) => void>();
    const entry = createEntry({
      document: options.document ?? globalThis.document,
      read: () => tool,
      apps: () => [options],
      handleError: (error) => console.error(error),
      onState(): void {
        for (const listener of [...listeners]) {
          try {
            listener(entry.state);
          } catch (error) {
            console.error(error);
          }
        }
      },
    });
    const handle: ToolHandle = {
      get state() {
        return entry.state;
      },
      subscribe(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
      update(next) {
        tool = next;
        entry.sync();
      },
      execute: entry.execute,
      dispose() {
        handles.delete(handle);
        entry.dispose();
      },
    };
    handles.add(handle);
    entry.sync();
    return handle;
  }

  for (const tool of (options.tools ?? []) as readonly AnyTool[]) register(tool);
  return { register, dispose: () => handles.forEach((handle) => handle.dispose()) };
}
