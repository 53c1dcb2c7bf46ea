import { refreshSupport } from '../registration/refresh-support.js';
import { createAgent, type Agent } from './agent.js';
import { createMemoryModelContext } from './memory-model-context.js';
import { provideTextEncoder } from './text-encoder.js';

/** Plays the agent in a test. */
export interface TestAgent extends Agent {
  /** Gives the document back what it had before. */
  uninstall(): void;
}

/**
 * Gives the document a `modelContext` in memory that behaves as Chromium's, and returns an agent
 * for it. It needs a DOM, such as jsdom, but no particular test runner.
 *
 * @example
 * const agent = installTestAgent();
 * mount(Cart);
 * expect(await agent.call('get_cart')).toEqual({ items: [] });
 */
export function installTestAgent({
  document = globalThis.document,
}: { document?: Document } = {}): TestAgent {
  if (!document?.defaultView) {
    throw Error('installTestAgent needs a DOM. Set the test environment to "jsdom".');
  }
  const before = Object.getOwnPropertyDescriptor(document, 'modelContext');
  const context = createMemoryModelContext(document.defaultView);

  /** By way of no support at all, so that tools that are already there move over. */
  function replaceWith(descriptor: PropertyDescriptor | undefined): void {
    Object.defineProperty(document, 'modelContext', { value: undefined, configurable: true });
    refreshSupport(document);
    if (descriptor) Object.defineProperty(document, 'modelContext', descriptor);
    else Reflect.deleteProperty(document, 'modelContext');
    refreshSupport(document);
  }

  const removeTextEncoder = provideTextEncoder();
  replaceWith({ value: context, configurable: true });
  return {
    ...createAgent(document),
    uninstall(): void {
      if (document.modelContext !== context) return;
      replaceWith(before);
      removeTextEncoder();
    },
  };
}
