import { installTestAgent } from 'webmcp-adapters/testing';

/** What the tests run on. The browser set-up changes it. */
export const runtime = {
  name: 'test agent',
  /** Chromium 150 and the polyfill give a tool no signal, and know fewer annotations. */
  isCurrent: true,
  hasExposedTo: true,
  ...(globalThis as { runtimeUnderTest?: object }).runtimeUnderTest,
};

export let agent;
/** A spy on the browser's `registerTool`. */
export let registrations;
/** What went to `console.error` and `console.warn`. A test that expects any takes it out. */
export const consoleOutput = [];

export function useAgent() {
  let spies;
  beforeEach(() => {
    agent = installTestAgent();
    registrations = jest.spyOn(document.modelContext, 'registerTool');
    const record = (...parts) => consoleOutput.push(parts.join(' '));
    spies = ['error', 'warn'].map((level) => jest.spyOn(console, level).mockImplementation(record));
  });
  afterEach(() => {
    for (const spy of [registrations, ...spies]) spy.mockRestore();
    agent.uninstall();
    expect(consoleOutput.splice(0)).toEqual([]);
  });
}

export const names = async () => (await agent.tools()).map(({ name }) => name);

export const tool = (options = {}) => ({
  name: 'act',
  description: 'Acts.',
  execute: () => 'done',
  ...options,
});

export const deferred = () => Promise.withResolvers();

/** Retries the assertions until they hold. */
export async function until(assertions) {
  for (
    const deadline = Date.now() + 6000;
    ;
    await new Promise((resolve) => setTimeout(resolve, 5))
  ) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
