import { onToolCreated } from '#dev';
import { modelContextOf } from '../browser/model-context.js';
import { isEnabled } from '../definition/enabled.js';
import type { ToolFailure } from '../definition/failure.js';
import type { AppOptions, CallOptions, ErrorContext } from '../definition/options.js';
import { publish } from '../definition/publish.js';
import type { AnyTool, ToolInfo } from '../definition/tool.js';
import { registryOf, type Offer, type Registry } from './registry.js';
import { INITIAL_STATE, type ExecuteTool, type ToolState, type ToolStatus } from './state.js';

/** The code that only a call needs. It is loaded on demand. */
export interface Pipeline {
  /** `name` is the name that an agent called; a call from the page has none. */
  runCall(entry: ToolEntry, input: unknown, signal?: AbortSignal, name?: string): Promise<unknown>;
  /** Puts the entry in `error` if one of its schemas is broken. */
  checkSchemas(entry: ToolEntry): void;
}

/** What an adapter tells the core about the framework around one tool. */
export interface ToolHost {
  /** None on a server. */
  document: Document | null | undefined;
  /** The definition as it is now. May throw. */
  read(): AnyTool;
  /** Whether its view or route is live. Nothing is read while it is not. */
  isLive?(): boolean;
  /** The application's options, outermost first; nothing if it is unclear whose tool this is. */
  apps(): readonly AppOptions[] | undefined;
  onState(state: ToolState): void;
  /** The fallback for `onError`. */
  handleError(error: unknown): void;
  /** Starts the application's callbacks in the framework's context. */
  run?<Result>(callback: () => Result): Result;
  /** Reads a ref or a signal, and returns anything else as it is. */
  unwrap?(value: unknown): unknown;
  /** Brings the view up to date. */
  render?(): unknown;
  loadPipeline?(): Promise<Pipeline>;
}

/** One tool, from its creation to its disposal. */
export interface ToolEntry {
  readonly host: ToolHost;
  readonly registry: Registry | undefined;
  /** Called after every `sync` and change of state. */
  readonly watchers: Set<() => void>;
  state: ToolState;
  /** The definition that was read last. */
  tool?: AnyTool;
  offer?: Offer;
  /** The name that the registry has it down for. */
  claim?: string;
  /** The definition, if a call may start now. */
  current(): AnyTool | undefined;
  /** Reads the definition again. An adapter calls it in an effect, which tracks what it reads. */
  sync(): void;
  dispose(): void;
  execute: ExecuteTool;
  call(input: unknown, signal?: AbortSignal, name?: string): Promise<unknown>;
  setState(changes: Partial<ToolState>): void;
  setStatus(status: ToolStatus, error?: Error): void;
  /** Takes the tool out of service until what it offers changes. */
  fail(reason: unknown): void;
  report(error: unknown, phase: ErrorContext['phase']): void;
  /** Loads the pipeline when the page is idle. */
  prepare(): void;
}

let sharedPipeline: Pipeline | undefined;

export function createEntry(host: ToolHost): ToolEntry {
  const { document } = host;
  const registry = document ? registryOf(document) : undefined;
  let disposed = false;
  let refusedContent: string | undefined;
  let pipeline: Pipeline | undefined;

  const loadPipeline = async (): Promise<Pipeline> =>
    (pipeline ??= await (host.loadPipeline?.() ??
      (sharedPipeline ??= await import('../call/pipeline.js'))));

  /** A definition that throws when it is first read leaves no name. */
  const known = (): ToolInfo => entry.tool ?? { name: '?', description: '' };

  /** The tool's own, or else the innermost application's. */
  const option = <Key extends keyof CallOptions>(key: Key): CallOptions[Key] =>
    [...(host.apps() ?? []), entry.tool].findLast((layer) => layer?.[key])?.[key];

  function notify(): void {
    for (const watcher of [...entry.watchers, ...(registry?.watchers ?? [])]) watcher();
  }

  function setOffer(offer?: Offer): void {
    const before = entry.offer;
    entry.offer = offer;
    if (before?.content !== offer?.content || before?.override !== offer?.override) {
      registry?.schedule(entry);
      if (offer && !before) entry.setStatus('registering');
    }
  }

  const entry: ToolEntry = {
    host,
    registry,
    watchers: new Set(),
    state: INITIAL_STATE,

    current() {
      if (disposed || host.isLive?.() === false) return undefined;
      const tool = (entry.tool = host.read());
      return isEnabled(tool) ? tool : undefined;
    },

    sync() {
      const isSupported = modelContextOf(document);
      try {
        const tool = entry.current();
        if (tool && isSupported) {
          const { exposedTo, override } = tool;
          const descriptor = publish(tool);
          const content = JSON.stringify([descriptor, exposedTo]);
          if (content !== refusedContent) {
            refusedContent = undefined;
            setOffer({ descriptor, exposedTo, override, content });
          }
        } else {
          refusedContent = undefined;
          setOffer();
          entry.setStatus(isSupported ? 'disabled' : 'unsupported');
        }
      } catch (reason) {
        setOffer();
        if (isSupported) entry.fail(reason);
      }
      notify();
    },

    dispose() {
      disposed = true;
      registry?.entries.delete(entry);
      entry.sync();
    },

    execute: (input, options) => entry.call(input, options?.signal),

    async call(input, signal, name) {
      try {
        if (!pipeline) await loadPipeline();
      } catch (error) {
        entry.report(error, 'execute');
        const lastError: ToolFailure = {
          isError: true,
          code: 'unavailable',
          error: 'The tool could not be loaded. Nothing was done.',
        };
        entry.setState({ lastError });
        const format = option('format');
        return format && name ? format(lastError) : lastError;
      }
      return pipeline!.runCall(entry, input, signal, name);
    },

    setState(changes) {
      // On hot paths, `Object.assign`: Angular's builder turns a spread into a slow helper.
      host.onState((entry.state = Object.assign({}, entry.state, changes)));
      notify();
    },

    setStatus(status, error) {
      if (status === entry.state.status && !error) return;
      entry.setState({
        status,
        isSupported: !!modelContextOf(document),
        isRegistered: status === 'registered',
        error: error ?? null,
      });
    },

    fail(cause) {
      const reason = (cause as Error | undefined)?.message ?? cause;
      const error = Error(`Cannot offer the tool "${known().name}": ${reason}`, { cause });
      refusedContent = entry.offer?.content;
      setOffer();
      if (error.message === entry.state.error?.message) return;
      entry.setStatus('error', error);
      // Outside the effect that may have called `sync`.
      void Promise.resolve().then(() => entry.report(error, 'register'));
    },

    report(error, phase) {
      try {
        (option('onError') ?? host.handleError)(error, { tool: known(), phase });
      } catch (thrown) {
        console.error(thrown);
      }
    },

    prepare() {
      // Safari has no `requestIdleCallback`. If loading fails here, a call tries again and says so.
      (globalThis.requestIdleCallback ?? setTimeout)(() =>
        loadPipeline().then(
          (loaded) => loaded.checkSchemas(entry),
          () => {},
        ),
      );
    },
  };

  registry?.entries.add(entry);
  onToolCreated(entry);
  return entry;
}
