import type { ToolEntry } from '#core/inspection';
import type { ListedTool, ToolClient } from 'webmcp-adapters/client';
import { CLAIM, idOf, type InspectedTool } from './inspected-tool.js';

/** The browser's list, without the tools that this library has put on it from this document. */
export function notOurs(
  listed: readonly ListedTool[],
  entries: Iterable<ToolEntry>,
  document: Document,
): ListedTool[] {
  const registered = [...entries].filter(({ state }) => state.isRegistered);
  const ours = new Set(registered.map(({ offer }) => offer?.descriptor.name));
  return listed.filter(({ name, window }) => window !== document.defaultView || !ours.has(name));
}

/** Describes a tool that only the browser knows. */
export function foreignTool(
  tool: ListedTool,
  client: ToolClient,
  document: Document,
): InspectedTool {
  const { name, title, description, annotations, inputSchema, window } = tool;
  const isInFrame = window !== document.defaultView;
  return {
    key: `${idOf(window)} ${name}`,
    name,
    title,
    description,
    annotations,
    inputSchema,
    status: 'registered',
    reason: isInFrame
      ? `Offered by another frame, at ${tool.origin}.`
      : 'Registered directly with the browser, which does not check its input.',
    claim: isInFrame ? CLAIM.frame : CLAIM.owner,
    run: (input, signal) => client.call(tool, input, { signal }),
  };
}
