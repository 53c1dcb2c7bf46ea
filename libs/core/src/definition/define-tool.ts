import type { Tool } from './tool.js';

/**
 * Returns the tool as it is, with the argument of `execute` typed from `inputSchema`.
 *
 * @example
 * const greet = defineTool({
 *   name: 'greet',
 *   description: 'Greets someone by name.',
 *   inputSchema: { type: 'object', properties: { who: { type: 'string', default: 'world' } } },
 *   execute: ({ who }) => `Hello, ${who}`,
 * });
 */
export function defineTool<const Schema = undefined, const Output = undefined>(
  tool: Tool<Schema, Output>,
): Tool<Schema, Output> {
  return tool;
}
