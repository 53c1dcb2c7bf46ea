import { Component, computed, input } from '@angular/core';
import { FormField, type FieldTree } from '@angular/forms/signals';

@Component({
  selector: 'app-text-field',
  imports: [FormField],
  host: { class: 'field' },
  template: `
    @let id = field()().name();
    <label [for]="id">{{ label() }}</label>
    <input
      [id]="id"
      [type]="type()"
      [autocomplete]="autocomplete()"
      [formField]="field()"
      [aria-invalid]="!!error()"
      [aria-describedby]="id + '-message'"
    />
    <p [id]="id + '-message'" [class]="error() ? 'field-error' : 'muted'" aria-live="polite">
      {{ error() ?? hint() }}
    </p>
  `,
})
export class TextField {
  readonly field = input.required<FieldTree<string>>();
  readonly label = input.required<string>();
  readonly type = input('text');
  readonly autocomplete = input('off');
  readonly hint = input('');

  protected readonly error = computed(() => {
    const state = this.field()();
    return state.touched() ? state.errors()[0]?.message : undefined;
  });
}
