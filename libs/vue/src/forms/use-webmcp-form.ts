import type { StandardSchemaV1 } from '@standard-schema/spec';
import {
  onBeforeUpdate,
  shallowRef,
  watchPostEffect,
  type MaybeRef,
  type MaybeRefOrGetter,
} from 'vue';
import { createFormEntry, type FormOptions } from '#core/forms';
import { bindTool, toOption, type ReactiveTool, type UseWebMCPReturn } from '../bind-tool.js';
import type { ReactiveToolOptions, Unwrapped } from '../use-webmcp.js';
import { owningComponent } from '../view-liveness.js';

type Submitted<Model, Schema> = NoInfer<
  Unwrapped<Schema> extends StandardSchemaV1
    ? StandardSchemaV1.InferOutput<Unwrapped<Schema>>
    : Model
>;

/** The options of any tool, those of a form, and the schema that says what the form is. */
export type UseWebMCPFormOptions<Model, Schema> = ReactiveToolOptions<Submitted<Model, Schema>> &
  Omit<FormOptions<NoInfer<Model>, Submitted<Model, Schema>>, 'fields'> & {
    /** A JSON Schema or a Standard Schema for the model, or a ref or getter of one. */
    schema: Schema;
    /** Its JSON form, for a Standard Schema that has none. */
    jsonSchema?: MaybeRefOrGetter<object | undefined>;
    /** Hints by path. */
    fields?: MaybeRefOrGetter<FormOptions<NoInfer<Model>>['fields']>;
    /** Whether the person's own submission is running. Calls wait for it to end. */
    submitting?: MaybeRefOrGetter<boolean>;
  };

/**
 * Offers a form's model as a tool. The agent gets the fields in `schema`, which also judges what it
 * writes. It only fills, unless `submit` is set.
 *
 * @example
 * const booking = reactive({ name: '', guests: 2 });
 * useWebMCPForm(booking, {
 *   name: 'book_room',
 *   description: 'Books a room.',
 *   schema: z.object({ name: z.string().min(1), guests: z.int().max(6) }),
 *   submit: (value) => api.book(value),
 * });
 */
export function useWebMCPForm<Model extends object, Schema extends object>(
  model: MaybeRef<Model>,
  options: UseWebMCPFormOptions<Model, Schema>,
): UseWebMCPReturn {
  const component = owningComponent();
  const count = shallowRef(0);
  const revision = { track: () => count.value, invalidate: () => count.value++ };

  // For what only the page shows, such as a `<select>`'s options.
  if (component) onBeforeUpdate(revision.invalidate);

  return bindTool(
    options as unknown as ReactiveTool,
    (host) => {
      const read = (): ReturnType<typeof host.read> =>
        Object.assign(host.read(), {
          fields: toOption(options.fields),
          submitting: () => toOption(options.submitting),
        });
      return createFormEntry({ ...host, read }, revision, async () =>
        (await import('./model-port.js')).connect(model, component, () => {
          const schema = toOption(options.schema) as object;
          return [schema, (toOption(options.jsonSchema) as object | undefined) ?? schema];
        }),
      );
    },
    watchPostEffect,
  );
}
