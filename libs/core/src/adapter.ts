// What a framework adapter builds on. Private to the package, where it is imported as `#core`.
export { defineTool } from './definition/define-tool.js';
export type { KeepsLiterals } from './definition/infer.js';
export { standardOf } from './definition/publish.js';
export type { ToolExecution, ToolList, ToolOptions } from './definition/tool.js';
export { ToolError } from './definition/tool-error.js';
export { createEntry } from './registration/entry.js';
export type { ToolEntry, ToolHost } from './registration/entry.js';
export { INITIAL_STATE } from './registration/state.js';
export type { ExecuteTool } from './registration/state.js';
