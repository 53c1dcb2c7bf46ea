export type { FieldHint, FormReply } from '#core/forms';
export type { WebMCPFormOptions } from '../bind-form.js';
export { injectWebMCPForm } from './inject-form.js';
export { webMCPField } from './webmcp-field.js';
