// Stands in for `webmcp-adapters/testing`: the same agent, on the page's real modelContext.
import { createAgent } from '../../core/src/testing/agent.js';

export const installTestAgent = () => ({ ...createAgent(document), uninstall() {} });
