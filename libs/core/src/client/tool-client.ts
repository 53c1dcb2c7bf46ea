import { callEventTarget, executeTool, listTools } from '../browser/agent-side.js';
import type { ListedTool } from '../browser/listed-tool.js';
import { modelContextOf } from '../browser/model-context.js';
import { registryOf } from '../registration/registry.js';
import { coalesce } from './coalesce.js';
import { findTool } from './find-tool.js';

const FRAME_CHECK_MS = 200;

/** Which tools a client sees. */
export interface ToolClientOptions {
  /** Other origins whose tools to list. Each must expose them to this one. */
  fromOrigins?: readonly string[];
  /** Also lists tools with the `debugging` annotation. Default: `false`. */
  debugging?: boolean;
  /** Default: the page's own. */
  document?: Document | null;
}

/** What a client knows now. */
export interface ToolClientState {
  readonly isSupported: boolean;
  /** In order of name. Empty until the browser first answers. */
  readonly tools: readonly ListedTool[];
  /** Why the browser refused to list tools. */
  readonly error: Error | null;
}

/** The client's state has changed, or a call to one of this page's tools began or was cancelled. */
export type ToolClientEvent =
  | { readonly type: 'toolchange' }
  | { readonly type: 'toolactivated' | 'toolcancel'; readonly toolName: string };

/** Lists and calls the tools of a page and its frames. */
export interface ToolClient extends ToolClientState {
  /**
   * Resolves to the parsed result, which may be a failure, or `null` if the tool navigated.
   * Rejects if there is no such tool, several frames offer the name, or the call is cancelled.
   */
  call(
    tool: ListedTool | string,
    input?: object,
    options?: { signal?: AbortSignal },
  ): Promise<unknown>;
  /** Asks the browser now, and resolves to the list. */
  refresh(): Promise<readonly ListedTool[]>;
  /** Calls `listener` with each event, until the returned function is called. */
  subscribe(listener: (event: ToolClientEvent) => void): () => void;
  dispose(): void;
}

/**
 * A client for an agent that lives in the page, such as a chat widget.
 *
 * @example
 * const client = createToolClient();
 * client.subscribe(() => console.log(client.tools.map((tool) => tool.name)));
 * const result = await client.call('search_menu', { query: 'basil' });
 */
export function createToolClient(options: ToolClientOptions = {}): ToolClient {
  const { fromOrigins, debugging, document = globalThis.document } = options;
  const listeners = new Set<(event: ToolClientEvent) => void>();
  const watchers = document ? registryOf(document).watchers : undefined;
  const changes = coalesce(() => void refresh());
  let context: ReturnType<typeof modelContextOf>;
  let disconnect: (() => void) | undefined;
  let tools: readonly ListedTool[] = [];
  let error: Error | null = null;
  let latestListing: Promise<unknown> | undefined;
  let frameCheck: ReturnType<typeof setInterval> | undefined;

  function emit(event: ToolClientEvent): void {
    for (const listener of [...listeners]) {
      try {
        listener(event);
      } catch (thrown) {
        console.error(thrown);
      }
    }
  }

  /** Removing a frame fires no `toolchange`, so frames with tools are looked at now and then. */
  function setTools(listed: readonly ListedTool[]): void {
    tools = listed.filter(
      ({ window, annotations }) => !window.closed && (debugging || !annotations.debugging),
    );
    clearInterval(frameCheck);
    if (tools.some(({ window }) => window !== document!.defaultView)) {
      frameCheck = setInterval(dropRemovedFrames, FRAME_CHECK_MS);
    }
    void Promise.resolve().then(() => emit({ type: 'toolchange' }));
  }

  function dropRemovedFrames(): void {
    if (tools.some(({ window }) => window.closed)) setTools(tools);
  }

  async function refresh(): Promise<readonly ListedTool[]> {
    changes.cancel();
    const adopt = (listed: ListedTool[], failure: Error | null): unknown => {
      // An answer that a later question has overtaken is stale.
      if (latestListing !== listing) return latestListing;
      latestListing = undefined;
      error = failure;
      return setTools(listed);
    };
    const answer = context ? listTools(context, fromOrigins) : Promise.resolve([]);
    const listing: Promise<unknown> = answer.then(
      (listed) => adopt(listed, null),
      (failure: Error) => adopt([], failure),
    );
    await (latestListing = listing);
    return tools;
  }

  /** Runs again on `refreshSupport()`. */
  function connect(): void {
    if (context === modelContextOf(document)) return;
    disconnect?.();
    context = modelContextOf(document);
    const onCallEvent = (event: Event): void =>
      emit({ type: event.type as 'toolcancel', toolName: (event as ToolCancelEvent).toolName });
    // A frame that navigates loses its tools.
    const onLoad = ({ target }: Event): unknown =>
      (target as Node).nodeName === 'IFRAME' && changes.request();
    const calls = context && callEventTarget(context, document!.defaultView!);
    const listen = (method: 'addEventListener' | 'removeEventListener', to = context): void => {
      (to as EventTarget | undefined)?.[method]('toolchange', changes.request);
      calls?.[method]('toolactivated', onCallEvent);
      calls?.[method]('toolcancel', onCallEvent);
      (document as EventTarget)[method]('load', onLoad, true);
    };
    listen('addEventListener');
    disconnect = listen.bind(null, 'removeEventListener', context);
    void refresh();
  }

  watchers?.add(connect);
  connect();

  const client: ToolClient = {
    get isSupported() {
      return context !== undefined;
    },
    get tools() {
      dropRemovedFrames();
      return tools;
    },
    get error() {
      return error;
    },
    refresh,
    async call(wanted, input, { signal } = {}) {
      if (typeof (input ?? {}) !== 'object') throw TypeError("A tool's input must be an object.");
      if (changes.cancel()) await refresh();
      else if (latestListing) await latestListing;
      const tool = findTool(client.tools, wanted) ?? findTool(await refresh(), wanted);
      if (tool && context) return executeTool(context, tool, input ?? {}, signal);
      const name = typeof wanted === 'string' ? wanted : wanted.name;
      const unconnected = modelContextOf(document)
        ? 'the client is disposed'
        : 'there is no WebMCP here';
      const reason = context ? (error?.message ?? 'it is not on offer') : unconnected;
      throw Error(`Cannot call the tool "${name}": ${reason}`);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    dispose() {
      watchers?.delete(connect);
      disconnect?.();
      changes.cancel();
      listeners.clear();
      context = latestListing = undefined;
      setTools([]);
    },
  };
  return client;
}
