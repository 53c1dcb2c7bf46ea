// What a form adapter needs up front. Private to the package, where it is `#core/forms`.
export { createFormEntry } from './form-entry.js';
export type { FieldHint, FieldPath, FormOptions, FormReply } from './options.js';
export { namedControls } from './outline/named-controls.js';
export type { FormField, FormReader, Path } from './port.js';
