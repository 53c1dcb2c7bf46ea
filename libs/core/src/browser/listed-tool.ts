import type { ToolAnnotations } from '../definition/tool.js';

/** A tool as an agent finds it, in the same shape on every runtime. */
export interface ListedTool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: object | undefined;
  readonly annotations: ToolAnnotations;
  readonly origin: string;
  /** The frame that offers it. */
  readonly window: Window;
}
