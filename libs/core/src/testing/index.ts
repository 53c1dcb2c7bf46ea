export { installTestAgent } from './test-agent.js';
export type { TestAgent } from './test-agent.js';
