import { h, nextTick, reactive, vModelText, withDirectives, type VNode } from 'vue';
import { useWebMCPForm } from 'webmcp-adapters/vue';
import { mapValues } from '../collections';
import { mountVueView } from '../subjects/vue-app';
import { FORM_TOOL, MAX_LENGTH, modelOf, type FormSubject } from './form-subject';

export function vueForm(tool?: 'ours'): FormSubject {
  return {
    hasTool: !!tool,
    mount(fields, submit) {
      const model = reactive(modelOf(fields));
      const keys = Object.keys(model);
      const set = (key: string, value: string): void => void (model[key] = value);
      // What `<label>{{ key }} <input :name="key" v-model="model[key]"></label>` compiles to.
      const field = (key: string): VNode =>
        h('label', { key }, [
          key,
          withDirectives(
            h('input', { name: key, 'onUpdate:modelValue': (value: string) => set(key, value) }),
            [[vModelText, model[key]]],
          ),
        ]);

      const mounted = mountVueView(() => {
        if (tool) {
          const text = { type: 'string', minLength: 1, maxLength: MAX_LENGTH };
          const schema = {
            type: 'object',
            properties: mapValues(model, () => text),
            required: keys,
          };
          useWebMCPForm(model, { ...FORM_TOOL, schema, submit });
        }
        return () => h('form', keys.map(field));
      });
      return { ...mounted, value: () => model, set, render: nextTick };
    },
  };
}
