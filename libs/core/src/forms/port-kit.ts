// What a form's port builds on, in the chunk that is loaded on demand. It is `#core/forms/port`.
export { checkModel } from './call/check-model.js';
export { submitEnclosingForm } from './call/native-submit.js';
export { assign, fieldsIn, valueAt, withValues } from './call/paths.js';
export { wordErrors } from './call/validator-errors.js';
export { connectForm } from './connect-form.js';
export { namedControls } from './outline/named-controls.js';
export type { Outline } from './outline/outline.js';
export { createSimplifier, toFormSchema } from './outline/simplify-schema.js';
export type { FormField, FormIssue, FormPort, Path, RowSource, Write } from './port.js';
export type { ConnectForm } from './form-entry.js';
