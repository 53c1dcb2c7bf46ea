import type { AnyTool, AppOptions, ToolHandle, ToolState } from 'webmcp-adapters';

/** A tool in whatever holds one: a handle, or a component. */
export interface Mounted {
  state(): ToolState;
  update(tool: AnyTool): void;
  execute: ToolHandle['execute'];
  unmount(): void;
}

/** Starts an application, and returns a way to add tools to it. It cleans up after each test. */
export type Driver = (options?: AppOptions & { tools?: AnyTool[] }) => (tool: AnyTool) => Mounted;
