import type { WebMCP } from 'webmcp-types';
import type { ListedTool } from './listed-tool.js';
import { parseResult } from './wire.js';

const browserHandles = new WeakMap<ListedTool, WebMCP.Tool>();

export async function listTools(
  context: WebMCP.ModelContext,
  fromOrigins?: readonly string[],
): Promise<ListedTool[]> {
  const handles = await context.getTools(
    fromOrigins?.length ? { fromOrigins: [...fromOrigins] } : {},
  );
  const tools = handles.map((handle) => {
    // Chromium before 155 lists schemas as text.
    const schema: unknown = handle.inputSchema;
    const tool: ListedTool = {
      name: handle.name,
      title: handle.title ?? '',
      description: handle.description,
      inputSchema: (typeof schema === 'string' ? parseResult(schema) : schema) || undefined,
      annotations: handle.annotations ?? {},
      origin: handle.origin,
      window: (handle.source ?? handle.window)!,
    };
    browserHandles.set(tool, handle);
    return tool;
  });
  // Chromium 150 lists in order of registration.
  return tools.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/** Runs a tool that `listTools` returned, once, and parses its result. */
export async function executeTool(
  context: WebMCP.ModelContext,
  tool: ListedTool,
  input: object,
  signal?: AbortSignal,
): Promise<unknown> {
  // Chromium 155 takes an object; older ones and the polyfill take JSON text, and convert an object
  // to it. One argument suits both, where trying one form after the other could run a tool twice.
  const text = JSON.stringify(input);
  const argument = Object.defineProperty(JSON.parse(text), Symbol.toPrimitive, {
    value: () => text,
  });
  return parseResult(await context.executeTool(browserHandles.get(tool)!, argument, { signal }));
}

/** Where `toolactivated` and `toolcancel` fire: on the window in Chromium 150. */
export function callEventTarget(context: WebMCP.ModelContext, window: Window): EventTarget {
  return 'ontoolactivated' in context ? context : window;
}
