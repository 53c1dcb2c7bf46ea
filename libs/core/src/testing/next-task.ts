// Taken on import, so that fake timers that a test installs later do not stop the agent.
const realSetTimeout = globalThis.setTimeout;

/** Resolves in a later task. Those asked for first resolve first, as a browser's answers do. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => realSetTimeout(resolve));
}
