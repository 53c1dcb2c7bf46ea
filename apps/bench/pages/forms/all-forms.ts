import { BUILT_IN_FORM, REACTIVE_FORM, SIGNAL_FORM, VUE_FORM } from '../labels';
import type { FormSubject } from './form-subject';
import { reactiveForm } from './reactive-form';
import { signalForm } from './signal-form';
import { vueForm } from './vue-form';

export const forms: Record<string, FormSubject> = {
  [SIGNAL_FORM.plain]: signalForm(),
  [BUILT_IN_FORM]: signalForm('built-in'),
  [SIGNAL_FORM.ours]: signalForm('ours'),
  [REACTIVE_FORM.plain]: reactiveForm(),
  [REACTIVE_FORM.ours]: reactiveForm('ours'),
  [VUE_FORM.plain]: vueForm(),
  [VUE_FORM.ours]: vueForm('ours'),
};
