// Loaded on demand.
import { isReactive, isRef, unref, type ComponentInternalInstance, type MaybeRef } from 'vue';
import {
  assign,
  checkModel,
  connectForm,
  createSimplifier,
  namedControls,
  submitEnclosingForm,
  toFormSchema,
  valueAt,
  withValues,
  type ConnectForm,
} from '#core/forms/port';
import { renderedRoots } from './rendered-roots.js';

export function connect(
  model: MaybeRef<object>,
  component: ComponentInternalInstance | undefined,
  schemas: () => [judging: object, published: object],
): ConnectForm {
  const roots = (): Element[] => renderedRoots(component?.subTree);

  return connectForm({
    identity: () => model,
    describe() {
      const schema = toFormSchema(schemas()[1]);
      return {
        root: { value: unref(model) },
        schema,
        simplify: createSimplifier(schema),
        findControls: namedControls(roots(), unref(model)),
      };
    },
    write(writes) {
      const root = unref(model);
      // A shallow ref, or a computed one, notices only a new value.
      if (isRef(model) && !isReactive(root)) model.value = withValues(root, writes) as object;
      else {
        for (const [path, value] of writes) {
          assign(valueAt(root, path.slice(0, -1)) as Record<string, unknown>, path.at(-1)!, value);
        }
      }
    },
    validate(outline) {
      const [judging, published] = schemas();
      return checkModel(judging, toFormSchema(published), outline);
    },
    submit: async (outline, action) =>
      action ? void (await action()) : submitEnclosingForm(outline, roots()),
  });
}
