import type { Tool } from 'webmcp-adapters';
import { bindTool } from './bind-tool.js';
import { withInjector, type InjectOptions, type WebMCPToolRef } from './tool-ref.js';

/**
 * Offers a tool for as long as the injector lives and, in a component or directive, its view is in
 * the page. A function is read after the first render, and again when a signal in it changes.
 *
 * @example
 * readonly cancel = injectWebMCPTool(() => ({
 *   name: 'cancel_order',
 *   description: `Cancels order ${this.order().id}.`,
 *   enabled: this.auth.signedIn(),
 *   execute: () => inject(Orders).cancel(this.order().id),
 * }));
 */
export function injectWebMCPTool<const Schema = undefined, const Output = undefined>(
  tool: Tool<Schema, Output> | (() => Tool<Schema, Output>),
  options?: InjectOptions,
): WebMCPToolRef {
  return withInjector(options, () => bindTool(tool));
}
