export { defineTool, ToolError } from '#core';
export { createWebMCP } from './create-webmcp.js';
export { useWebMCP } from './use-webmcp.js';
export type { UseWebMCPOptions } from './use-webmcp.js';
export type { UseWebMCPReturn } from './bind-tool.js';
export { useWebMCPClient } from './use-webmcp-client.js';
export type { UseWebMCPClientReturn } from './use-webmcp-client.js';
