import type { WebMCP } from 'webmcp-types';
import { onAbort, untilAborted } from '../call/abort.js';
import { nextTask } from './next-task.js';
import {
  assertTrustworthy,
  toJsonText,
  toResultText,
  toStoredTool,
  type StoredTool,
} from './webidl.js';

/** A `document.modelContext` in memory that behaves as Chromium 156 does in one frame. */
export function createMemoryModelContext(window: Window & typeof globalThis): WebMCP.ModelContext {
  const tools = new Map<string, StoredTool>();
  const context = new window.EventTarget() as WebMCP.ModelContext;

  function fire(type: keyof WebMCP.ModelContextEventMap, details?: { toolName: string }): void {
    const event = Object.assign(new window.Event(type), details) as ToolCancelEvent;
    context[`on${type}`]?.call(context, event);
    context.dispatchEvent(event);
  }

  async function registerTool(
    definition: WebMCP.ModelContextTool,
    { signal, exposedTo }: WebMCP.ModelContextRegisterToolOptions = {},
  ): Promise<void> {
    const tool = toStoredTool(definition);
    if (tools.has(tool.name)) throw new DOMException('Duplicate tool name', 'InvalidStateError');
    signal?.throwIfAborted();
    assertTrustworthy(exposedTo);

    tools.set(tool.name, tool);
    onAbort(signal, () => {
      tools.delete(tool.name);
      void nextTask().then(() => fire('toolchange'));
    });
    await nextTask();
    fire('toolchange');
    signal?.throwIfAborted();
  }

  async function getTools(options?: WebMCP.ModelContextGetToolOptions): Promise<object[]> {
    assertTrustworthy(options?.fromOrigins);
    const listed = [...tools.keys()].sort().map((name) => {
      const { title, description, schemaText, annotations } = tools.get(name)!;
      return {
        name,
        title,
        description,
        origin: window.location.origin,
        window,
        ...(schemaText && { inputSchema: JSON.parse(schemaText) }),
        ...(annotations && { annotations: { ...annotations } }),
      };
    });
    await nextTask();
    return listed;
  }

  async function run(name: string, inputText: string, signal: AbortSignal): Promise<string | null> {
    await nextTask();
    try {
      // By name, so a stale handle reaches the tool that has replaced its own.
      const { execute } = tools.get(name)!;
      const result = (async () => execute(JSON.parse(inputText), { signal }))();
      fire('toolactivated', { toolName: name });
      return toResultText(await result);
    } catch {
      throw new DOMException('The tool is not there, or its invocation failed.', 'UnknownError');
    }
  }

  async function executeTool(
    { name }: WebMCP.Tool,
    ...rest: [input?: object, options?: WebMCP.ModelContextExecuteToolOptions]
  ): Promise<string | null> {
    const [input, options] = rest;
    const inputText = toJsonText(input === undefined && !options ? {} : input, 'The input');
    const signal = options?.signal;
    signal?.throwIfAborted();

    const controller = new AbortController();
    const result = run(name, inputText, controller.signal);
    // The tool hears of a cancellation after its caller does, and may already have started.
    const stopListening = onAbort(signal, async () => {
      await nextTask();
      controller.abort();
      fire('toolcancel', { toolName: name });
    });
    return (signal ? untilAborted(result, signal) : result).finally(stopListening);
  }

  const handlers = { ontoolchange: null, ontoolactivated: null, ontoolcancel: null };
  return Object.assign(context, handlers, { registerTool, getTools, executeTool });
}
