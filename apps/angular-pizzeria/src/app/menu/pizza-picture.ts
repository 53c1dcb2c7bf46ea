import { Component, computed, input } from '@angular/core';
import { ingredientsOf, layersOf, type Recipe } from '@workspace/pizzeria';

@Component({
  selector: 'app-pizza-picture',
  template: `
    <svg class="pizza" viewBox="-100 -100 200 200" role="img" [attr.aria-label]="label()">
      @for (layer of layers(); track layer.id) {
        <g [attr.data-layer]="layer.id">
          @for (shape of layer.shapes; track $index) {
            <path [attr.d]="shape.d" [attr.fill]="shape.fill" [attr.transform]="shape.transform" />
          }
        </g>
      }
    </svg>
  `,
})
export class PizzaPicture {
  readonly recipe = input.required<Recipe>();

  protected readonly layers = computed(() => layersOf(this.recipe()));
  protected readonly label = computed(() => `Pizza with ${ingredientsOf(this.recipe())}`);
}
