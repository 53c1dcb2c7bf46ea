/** Gives a browser without WebMCP the polyfill. Other browsers never download it. */
export async function ensureWebMCP(): Promise<void> {
  if ('modelContext' in document) return;
  try {
    const { initializeWebMCPPolyfill } = await import('@mcp-b/webmcp-polyfill');
    initializeWebMCPPolyfill();
  } catch (error) {
    // The shop still works by hand, so this must not keep it from starting.
    console.warn('The WebMCP polyfill did not load.', error);
  }
}
