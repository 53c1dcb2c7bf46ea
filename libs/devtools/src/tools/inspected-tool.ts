import type { ToolStatus } from 'webmcp-adapters';

/** One row of the panel: a tool of this library, or one that only the browser knows. */
export interface InspectedTool {
  /** The same for as long as the tool lives, and unlike a name, its own. */
  readonly key: string;
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
  readonly annotations?: object;
  readonly inputSchema?: object;
  readonly outputSchema?: object;
  readonly exposedTo?: readonly string[];
  readonly status: ToolStatus;
  /** Why it has that status, unless there is nothing to explain. */
  readonly reason?: string;
  /** Among tools of one name, the highest is the one that the name stands for. */
  readonly claim: Claim;
  run(input: object, signal: AbortSignal): Promise<unknown>;
}

export const CLAIM = { none: 0, frame: 1, ready: 2, override: 3, owner: 4 } as const;
export type Claim = (typeof CLAIM)[keyof typeof CLAIM];

export function findByName(
  tools: readonly InspectedTool[],
  name: string,
): InspectedTool | undefined {
  const namesakes = tools.filter((tool) => tool.name === name);
  // The newest override wins, and otherwise the first to arrive.
  const [best] = namesakes.toSorted((a, b) => b.claim - a.claim);
  return best?.claim === CLAIM.override
    ? namesakes.findLast((tool) => tool.claim === CLAIM.override)
    : best;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

export function idOf(owner: object): number {
  if (!ids.has(owner)) ids.set(owner, ++lastId);
  return ids.get(owner)!;
}
