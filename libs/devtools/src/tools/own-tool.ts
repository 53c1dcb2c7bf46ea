import { isEnabled, publish, type ToolEntry } from '#core/inspection';
import type { AnyTool } from 'webmcp-adapters';
import { CLAIM, idOf, type Claim, type InspectedTool } from './inspected-tool.js';

/** An application's getters may throw, above all while its view is not live. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Why it takes no calls now, if it does not. This holds with or without WebMCP. */
function whyOff(entry: ToolEntry, tool: AnyTool | undefined): string | undefined {
  if (tool && attempt(() => isEnabled(tool)) === false) return 'It is not enabled.';
  if (attempt(() => entry.host.isLive?.()) === false) return 'Its view or route is not live.';
  return tool ? undefined : 'Its definition cannot be read.';
}

function whyWaiting({ registry, offer }: ToolEntry): string {
  const isOverridden = [...registry!.entries].some(
    (other) => other.offer?.override && other.offer.descriptor.name === offer?.descriptor.name,
  );
  return isOverridden
    ? 'Another tool overrides this name, and gives it back when it goes away.'
    : 'An earlier tool owns this name. This one gets it in its turn.';
}

function reasonFor(entry: ToolEntry, hasWebMCP: boolean): string | undefined {
  const { status, error } = entry.state;
  if (status === 'error') return error?.message;
  if (status === 'waiting') return whyWaiting(entry);
  if (status === 'registering') return 'The browser has not answered yet.';
  if (status === 'unsupported' && hasWebMCP) {
    return 'It has not rendered yet, or WebMCP came later and refreshSupport() was not called.';
  }
  return undefined;
}

function claimOf({ state }: ToolEntry, tool: AnyTool | undefined): Claim {
  if (state.status === 'error') return CLAIM.none;
  if (state.status === 'registered') return CLAIM.owner;
  return tool?.override ? CLAIM.override : CLAIM.ready;
}

/** Describes a tool of this library, in whatever state it is. */
export function ownTool(entry: ToolEntry, hasWebMCP: boolean): InspectedTool {
  const tool = (entry.offer ? entry.tool : attempt(() => entry.host.read())) ?? entry.tool;
  const published = entry.offer?.descriptor ?? (tool && attempt(() => publish(tool))) ?? tool;
  const hasJsonSchemas = published !== tool;
  const off = entry.offer || entry.state.error ? undefined : whyOff(entry, tool);
  return {
    key: `${idOf(entry)}`,
    name: `${published?.name ?? '(unknown)'}`,
    title: published?.title,
    description: published?.description,
    annotations: published?.annotations,
    inputSchema: hasJsonSchemas ? (published?.inputSchema as object) : undefined,
    outputSchema: hasJsonSchemas ? (published?.outputSchema as object) : undefined,
    exposedTo: tool?.exposedTo,
    status: entry.state.status,
    reason: off ?? reasonFor(entry, hasWebMCP),
    claim: off ? CLAIM.none : claimOf(entry, tool),
    run: (input, signal) => entry.execute(input, { signal }),
  };
}
