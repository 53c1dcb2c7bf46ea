import { Component } from '@angular/core';
import { MenuList } from './menu-list';
import { PizzaBuilder } from './pizza-builder';

@Component({
  selector: 'app-menu-page',
  imports: [MenuList, PizzaBuilder],
  template: `
    <h1 class="visually-hidden">Menu</h1>
    <div class="stack">
      <app-pizza-builder />
      <app-menu-list />
    </div>
  `,
})
export class MenuPage {}
