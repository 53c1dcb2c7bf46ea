// What a form adapter needs up front. Private to the package, where it is `#core/forms`.
export { createFormEntry } from './form-entry.js';
export type { FormLoader } from './form-entry.js';
export type { FieldHint, FieldPath, FormOptions, FormReply } from './options.js';
