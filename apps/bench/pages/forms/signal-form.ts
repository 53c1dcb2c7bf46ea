import { Component, signal } from '@angular/core';
import { form, FormField, maxLength, required, type FieldTree } from '@angular/forms/signals';
import { injectWebMCPForm } from 'webmcp-adapters/angular/forms';
import { injectSetup, mountComponent, renderAngular } from '../subjects/angular-app';
import { FORM_TOOL, MAX_LENGTH, modelOf, type FormSubject, type Model } from './form-subject';

@Component({
  imports: [FormField],
  template: `
    @for (entry of fields; track entry[0]) {
      <label>{{ entry[0] }} <input [formField]="entry[1]" /></label>
    }
  `,
})
class SignalForm {
  protected readonly fields = [...injectSetup<FieldTree<Model>>()];
}

export function signalForm(tool?: 'ours' | 'built-in'): FormSubject {
  return {
    hasTool: !!tool,
    mount(fields, submit) {
      const model = signal(modelOf(fields));
      let tree: FieldTree<Model>;
      const mounted = mountComponent(SignalForm, () => {
        tree = form(
          model,
          (path) => {
            for (const key of Object.keys(model())) {
              required(path[key]!);
              maxLength(path[key]!, MAX_LENGTH);
            }
          },
          {
            submission: { action: async () => submit?.(model()) },
            experimentalWebMcpTool: tool === 'built-in' ? FORM_TOOL : undefined,
          },
        );
        if (tool === 'ours') injectWebMCPForm(tree, { ...FORM_TOOL, submit: !!submit });
        return tree;
      });
      return {
        ...mounted,
        value: model,
        set: (key, value) => tree[key]!().value.set(value),
        render: renderAngular,
      };
    },
  };
}
