export { defineTool, ToolError } from '#core';
export { injectWebMCPClient } from './inject-client.js';
export type { WebMCPClientRef } from './inject-client.js';
export { injectWebMCPTool } from './inject-tool.js';
export { provideWebMCP } from './provide-webmcp.js';
export type { InjectOptions, WebMCPToolRef } from './tool-ref.js';
