// What development tools may see. Private to the package, where it is `#core/inspection`.
export type { CallRecord } from './call/call-record.js';
export { isEnabled } from './definition/enabled.js';
export { publish } from './definition/publish.js';
export type { Descriptor } from './definition/publish.js';
export type { ToolEntry } from './registration/entry.js';
export { registryOf } from './registration/registry.js';
