import { Component } from '@angular/core';
import { FormControl, FormRecord, ReactiveFormsModule, Validators } from '@angular/forms';
import { injectWebMCPReactiveForm } from 'webmcp-adapters/angular/reactive-forms';
import { mapValues } from '../collections';
import { injectSetup, mountComponent, renderAngular } from '../subjects/angular-app';
import { FORM_TOOL, MAX_LENGTH, modelOf, type FormSubject } from './form-subject';

@Component({
  imports: [ReactiveFormsModule],
  template: `
    <form [formGroup]="group">
      @for (key of keys; track key) {
        <label>{{ key }} <input [formControlName]="key" /></label>
      }
    </form>
  `,
})
class ReactiveForm {
  protected readonly group = injectSetup<FormRecord>();
  protected readonly keys = Object.keys(this.group.controls);
}

export function reactiveForm(tool?: 'ours'): FormSubject {
  const validators = [Validators.required, Validators.maxLength(MAX_LENGTH)];
  return {
    hasTool: !!tool,
    mount(fields, submit) {
      const group = new FormRecord(
        mapValues(
          modelOf(fields),
          (text) => new FormControl(text, { nonNullable: true, validators }),
        ),
      );
      const mounted = mountComponent(ReactiveForm, () => {
        if (tool) injectWebMCPReactiveForm(group, { ...FORM_TOOL, submit });
        return group;
      });
      return {
        ...mounted,
        value: () => group.getRawValue(),
        set: (key, value) => group.controls[key]!.setValue(value),
        render: renderAngular,
      };
    },
  };
}
