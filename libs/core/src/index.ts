export { isToolFailure } from './definition/failure.js';
export type { ToolFailure, ToolIssue } from './definition/failure.js';
export { defineTool } from './definition/define-tool.js';
export type { ToolInput, ToolOutput } from './definition/infer.js';
export type {
  AppOptions,
  ConfirmRequest,
  ErrorContext,
  Limits,
  Middleware,
  ResultFormat,
  ToolCall,
} from './definition/options.js';
export type { AnyTool, Tool, ToolAnnotations, ToolInfo } from './definition/tool.js';
export { ToolError } from './definition/tool-error.js';
export type { ToolErrorOptions } from './definition/tool-error.js';
export { mcpContent } from './call/mcp-content.js';
export { oneAtATime } from './middleware/one-at-a-time.js';
export { rateLimit } from './middleware/rate-limit.js';
export { timeout } from './middleware/timeout.js';
export { refreshSupport } from './registration/refresh-support.js';
export { createToolRuntime } from './registration/runtime.js';
export type { ToolHandle, ToolRuntime } from './registration/runtime.js';
export type { ToolState, ToolStatus } from './registration/state.js';
