// What a form adapter needs for a call. Private to the package, where it is `#core/forms/call`.
export { checkModel } from './check-model.js';
export { createFormPipeline } from './form-pipeline.js';
export { submitEnclosingForm } from './native-submit.js';
export { fieldsIn, valueAt, withValueAt } from './paths.js';
export { wordError } from './validator-errors.js';
export type { Outline } from '../outline/outline.js';
export type { FormIssue, FormWriter, RowSource, Verdict } from '../port.js';
