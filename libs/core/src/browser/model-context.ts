import type { WebMCP } from 'webmcp-types';

export function modelContextOf(document?: Document | null): WebMCP.ModelContext | undefined {
  // Chromium 150 and 156 crash on reading `modelContext` of a document without a window.
  return document?.defaultView ? document.modelContext : undefined;
}

/** One tool in the browser's list. */
export interface BrowserRegistration {
  /** A polyfill or a test may replace it. */
  readonly context: WebMCP.ModelContext | undefined;
  /** Whether withdrawing it now would cost a running call its result. */
  isPinned(): boolean;
  withdraw(): void;
}

export interface BrowserEvents {
  call(input: unknown, signal?: AbortSignal): Promise<unknown>;
  accepted(): void;
  refused(reason: unknown): void;
  unpinned(): void;
}

export function registerInBrowser(
  document: Document,
  descriptor: Omit<WebMCP.ModelContextTool, 'execute'>,
  exposedTo: readonly string[] | undefined,
  on: BrowserEvents,
): BrowserRegistration {
  const controller = new AbortController();
  const context = modelContextOf(document);
  let refused = false;
  let pins = 0;

  const execute = (input: unknown, options?: { signal?: AbortSignal }): Promise<unknown> => {
    if (options?.signal) return on.call(input, options.signal);
    // Chromium 150 and the polyfill pass no signal, and drop the result of a withdrawn tool.
    pins++;
    return on.call(input).finally(() => setTimeout(() => --pins || on.unpinned()));
  };

  const { signal } = controller;
  // In an async function, because Chromium 150 throws where later versions reject.
  const register = async (): Promise<void> =>
    context!.registerTool(Object.assign({}, descriptor, { execute }), {
      signal,
      exposedTo: exposedTo as string[] | undefined,
    });
  register().then(
    () => signal.aborted || on.accepted(),
    (reason) => {
      refused = true;
      if (!signal.aborted) on.refused(reason);
    },
  );

  return {
    context,
    isPinned: () => pins > 0,
    withdraw(): void {
      // Aborting after the frame is gone crashes Chromium 150 and 156. In 150, aborting a refused
      // registration removes a later tool of that name.
      if (document.defaultView && !refused) controller.abort();
    },
  };
}
