import { Component, computed, inject, signal } from '@angular/core';
import { DIETS, pizzaFromMenu, searchMenu, searchMenuTool, type Diet } from '@workspace/pizzeria';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { Cart } from '../cart/cart';
import { PricePipe } from '../price-pipe';
import { PizzaPicture } from './pizza-picture';

@Component({
  selector: 'app-menu-list',
  imports: [PizzaPicture, PricePipe],
  templateUrl: './menu-list.html',
})
export class MenuList {
  protected readonly cart = inject(Cart);
  protected readonly diets = DIETS;
  protected readonly pizzaFromMenu = pizzaFromMenu;

  protected readonly query = signal('');
  protected readonly diet = signal<Diet>('any');
  protected readonly found = computed(() => searchMenu(this.query(), this.diet()));

  protected readonly searchTool = injectWebMCPTool({
    ...searchMenuTool,
    execute: ({ query, diet }) => {
      this.query.set(query);
      this.diet.set(diet);
      return { pizzas: this.found() };
    },
  });
}
