import { Component, input, model } from '@angular/core';

@Component({
  selector: 'app-choice-chips',
  template: `
    <fieldset class="chips">
      <legend>{{ legend() }}</legend>
      @for (option of options(); track option) {
        <label>
          <input
            type="radio"
            [name]="legend()"
            [checked]="option === value()"
            (change)="value.set(option)"
          />
          {{ option }}
        </label>
      }
    </fieldset>
  `,
})
export class ChoiceChips<T extends string> {
  readonly legend = input.required<string>();
  readonly options = input.required<readonly T[]>();
  readonly value = model.required<T>();
}
