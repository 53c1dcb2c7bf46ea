// Loaded on demand, with the rest of what a call needs.
import { isReactive, isRef, unref, type MaybeRef } from 'vue';
import type { Pipeline } from '#core';
import {
  checkModel,
  createFormPipeline,
  submitEnclosingForm,
  valueAt,
  withValueAt,
  type Outline,
} from '#core/forms/call';

interface ModelForm {
  model: MaybeRef<object>;
  schema(): object;
  jsonSchema(): object;
  element(): Element | null | undefined;
  outline(): Outline;
}

export function createPipeline({
  model,
  schema,
  jsonSchema,
  element,
  outline,
}: ModelForm): Pipeline {
  return createFormPipeline(() => model, outline, {
    write(path, value) {
      const root = unref(model);
      // A shallow ref, or a computed one, notices only a new value.
      if (isRef(model) && !isReactive(root)) model.value = withValueAt(root, path, value) as object;
      else (valueAt(root, path.slice(0, -1)) as Record<string, unknown>)[path.at(-1)!] = value;
    },
    validate: (form) => checkModel(schema(), jsonSchema(), form),
    submit: async (form, action) =>
      action ? void (await action()) : submitEnclosingForm(form, element()),
  });
}
