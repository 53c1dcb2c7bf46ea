import { registryOf } from './registry.js';

/**
 * Looks for WebMCP again, and offers the tools that found none. Call it after a polyfill or an
 * origin trial token has arrived late.
 *
 * @example
 * initializeWebMCPPolyfill();
 * refreshSupport();
 */
export function refreshSupport(document: Document | undefined = globalThis.document): void {
  if (!document) return;
  const { entries, watchers } = registryOf(document);
  for (const entry of entries) entry.sync();
  for (const watcher of watchers) watcher();
}
