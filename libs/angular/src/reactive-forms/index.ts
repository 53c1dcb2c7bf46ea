export type { FieldHint, FormReply } from '#core/forms';
export { injectWebMCPReactiveForm } from './inject-reactive-form.js';
export type { WebMCPReactiveFormOptions } from './inject-reactive-form.js';
