export { mountInspector } from './mount-inspector.js';
export type { Inspector, InspectorExample, InspectorOptions } from './options.js';
