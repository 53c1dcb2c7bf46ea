export type { ListedTool } from '../browser/listed-tool.js';
export { createToolClient } from './tool-client.js';
export type {
  ToolClient,
  ToolClientEvent,
  ToolClientOptions,
  ToolClientState,
} from './tool-client.js';
