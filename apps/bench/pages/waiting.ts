export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Resolves after the idle callbacks that are already waiting. */
export const idle = (): Promise<unknown> => new Promise((resolve) => requestIdleCallback(resolve));

/** Lets rendering, and whatever it sends to the browser, come to an end. */
export async function settled(): Promise<void> {
  for (let pass = 0; pass < 2; pass++) {
    await nextTask();
    // The browser answers in order, so everything sent earlier has been answered by then.
    await document.modelContext?.getTools();
  }
}
