import { registryOf, type CallRecord } from '#core/inspection';
import { createToolClient, type ToolClientEvent } from 'webmcp-adapters/client';
import { createCallLog, type CallLog, type LoggedCall } from './calls/call-log.js';
import { foreignTool, notOurs } from './tools/foreign-tool.js';
import { findByName, type InspectedTool } from './tools/inspected-tool.js';
import { ownTool } from './tools/own-tool.js';

const REDRAW_MS = 30;
const NO_WEBMCP = 'This browser has no WebMCP, so no agent sees these tools. They still run here.';

/** What the panel shows and does, from mounting to disposal. */
export interface Session {
  readonly log: CallLog;
  /** Why agents cannot see this page's tools, if they cannot. */
  obstacle(): string | undefined;
  /** In order of name. */
  tools(): InspectedTool[];
  /** A name stands for the tool that an agent would reach by it. */
  run(tool: InspectedTool | string, input: object): LoggedCall;
  dispose(): void;
}

export function createSession(document: Document, onChange: () => void): Session {
  const { entries, watchers } = registryOf(document);
  const client = createToolClient({ document, debugging: true });
  const log = createCallLog(changed);
  /** The running calls that were started here, by the input object that is theirs alone. */
  const started = new Map<unknown, { name: string; controller: AbortController }>();
  const prepared = new WeakSet<object>();
  let foreign = client.tools;
  let tools: InspectedTool[] | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isDisposed = false;

  /** May run inside a framework's effect, thousands of times a tick, so it reads nothing. */
  function changed(): void {
    if (isDisposed) return;
    timer ??= setTimeout(() => {
      timer = tools = undefined;
      onChange();
    }, REDRAW_MS);
  }

  function onRegistryEvent(call?: CallRecord): void {
    if (call && !started.has(call.input))
      log.track({ ...call, tool: call.entry.tool?.name ?? '?' });
    changed();
  }

  function onClientEvent(event: ToolClientEvent): void {
    // Sorted out now, because a tool of ours stays in this list for a moment after it has gone.
    if (event.type === 'toolchange') foreign = notOurs(client.tools, entries, document);
    else if (event.type === 'toolactivated' && !isLogged(event.toolName)) log.note(event.toolName);
    changed();
  }

  function isLogged(name: string): boolean {
    return (
      [...entries].some(({ offer }) => offer?.descriptor.name === name) ||
      [...started.values()].some((call) => call.name === name)
    );
  }

  function readTools(): InspectedTool[] {
    // Without WebMCP nothing has loaded the code that describes a form.
    for (const entry of client.isSupported ? [] : entries) {
      if (!prepared.has(entry)) entry.prepare();
      prepared.add(entry);
    }
    return [
      ...[...entries].map((entry) => ownTool(entry, client.isSupported)),
      ...notOurs(foreign, entries, document).map((tool) => foreignTool(tool, client, document)),
    ].sort((a, b) => a.name.localeCompare(b.name));
  }

  function run(wanted: InspectedTool | string, sent: object): LoggedCall {
    const name = typeof wanted === 'string' ? wanted : wanted.name;
    const controller = new AbortController();
    // As JSON, which is how an agent's input arrives.
    const input = JSON.parse(JSON.stringify(sent)) as object;

    async function call(): Promise<unknown> {
      const tool = typeof wanted === 'string' ? findByName(readTools(), wanted) : wanted;
      if (!tool) throw Error(`No tool on this page is named "${name}".`);
      return tool.run(input, controller.signal);
    }

    started.set(input, { name, controller });
    const outcome = call().finally(() => started.delete(input));
    const cancel = (): void => controller.abort();
    return log.track({ tool: name, caller: 'inspector', input, outcome, cancel });
  }

  watchers.add(onRegistryEvent);
  client.subscribe(onClientEvent);

  return {
    log,
    run,
    tools: () => (tools ??= readTools()),
    obstacle(): string | undefined {
      if (client.error) return `The browser refuses to list tools: ${client.error.message}`;
      return client.isSupported ? undefined : NO_WEBMCP;
    },
    dispose(): void {
      isDisposed = true;
      clearTimeout(timer);
      watchers.delete(onRegistryEvent);
      client.dispose();
      for (const { controller } of started.values()) controller.abort();
    },
  };
}
