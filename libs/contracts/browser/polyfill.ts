import { initializeWebMCPPolyfill } from '@mcp-b/webmcp-polyfill';

if (document.modelContext) throw Error('The polyfill would not be used: WebMCP is switched on.');
initializeWebMCPPolyfill();
globalThis.runtimeUnderTest = { name: 'polyfill', isCurrent: false, hasExposedTo: false };
