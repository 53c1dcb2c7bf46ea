import type { WebMCP } from 'webmcp-types';

/** A tool in the browser's own shape, which every subject accepts. */
export interface PlainTool extends Omit<WebMCP.ModelContextTool, 'execute' | 'annotations'> {
  annotations?: { readOnlyHint?: boolean };
  execute(input: unknown, options?: { signal?: AbortSignal }): unknown;
}

export type Unmount = () => void;

/** One way to offer tools. */
export interface Subject {
  /** Offers the tools from one component, where there is a framework. */
  mount(tools: PlainTool[]): Unmount;
  /** Takes a result out of the subject's envelope. */
  read(reply: string): unknown;
}
