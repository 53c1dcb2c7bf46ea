import { ingredientsOf, type Pizza, type Recipe, type Size } from './pizza';
import { priceOf } from './pricing';

const RECIPES = {
  Margherita: { sauce: 'tomato', cheese: 'mozzarella', toppings: ['basil'] },
  Diavola: { sauce: 'tomato', cheese: 'mozzarella', toppings: ['salami', 'chili'] },
  Boscaiola: { sauce: 'cream', cheese: 'gorgonzola', toppings: ['mushrooms', 'onions'] },
  Ortolana: { sauce: 'tomato', cheese: 'none', toppings: ['peppers', 'mushrooms', 'olives'] },
  Genovese: { sauce: 'pesto', cheese: 'mozzarella', toppings: ['olives', 'basil'] },
  Hawaii: { sauce: 'tomato', cheese: 'mozzarella', toppings: ['ham', 'pineapple'] },
  Marinara: { sauce: 'tomato', cheese: 'none', toppings: ['onions', 'basil'] },
  Capricciosa: { sauce: 'tomato', cheese: 'mozzarella', toppings: ['ham', 'mushrooms', 'olives'] },
} satisfies Record<string, Recipe>;

export const DIETS = ['any', 'vegetarian', 'vegan'] as const;
export type Diet = (typeof DIETS)[number];
export type PizzaName = keyof typeof RECIPES;
export const PIZZA_NAMES = Object.keys(RECIPES) as PizzaName[];

export interface MenuItem {
  readonly name: PizzaName;
  readonly ingredients: string;
  readonly diet?: Exclude<Diet, 'any'>;
  /** For a medium pizza, in euros. */
  readonly price: number;
}

export function pizzaFromMenu(name: PizzaName, size: Size = 'medium'): Pizza {
  return { name, size, ...RECIPES[name] };
}

function dietOf({ sauce, cheese, toppings }: Recipe): MenuItem['diet'] {
  if (toppings.includes('ham') || toppings.includes('salami')) return undefined;
  return sauce === 'tomato' && cheese === 'none' ? 'vegan' : 'vegetarian';
}

const MENU: readonly MenuItem[] = PIZZA_NAMES.map((name) => ({
  name,
  ingredients: ingredientsOf(RECIPES[name]),
  diet: dietOf(RECIPES[name]),
  price: priceOf(RECIPES[name], 'medium'),
}));

export function searchMenu(query: string, diet: Diet): MenuItem[] {
  const words = query.toLowerCase().split(/[\s,]+/);
  return MENU.filter((item) => {
    const text = `${item.name} ${item.ingredients}`.toLowerCase();
    const suitsDiet = diet === 'any' || item.diet === diet || item.diet === 'vegan';
    return suitsDiet && words.every((word) => text.includes(word));
  });
}
