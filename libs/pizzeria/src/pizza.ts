import { ToolError } from 'webmcp-adapters';

export const SIZES = ['small', 'medium', 'large'] as const;
export const SAUCES = ['tomato', 'cream', 'pesto'] as const;
export const CHEESES = ['mozzarella', 'gorgonzola', 'none'] as const;
export const TOPPINGS = [
  'basil',
  'chili',
  'ham',
  'mushrooms',
  'olives',
  'onions',
  'peppers',
  'pineapple',
  'salami',
] as const;
export const MAX_TOPPINGS = 5;

export type Size = (typeof SIZES)[number];
export type Sauce = (typeof SAUCES)[number];
export type Cheese = (typeof CHEESES)[number];
export type Topping = (typeof TOPPINGS)[number];

export interface Recipe {
  readonly sauce: Sauce;
  readonly cheese: Cheese;
  readonly toppings: readonly Topping[];
}

export interface Pizza extends Recipe {
  readonly name: string;
  readonly size: Size;
}

export interface PizzaChange {
  readonly size?: Size;
  readonly sauce?: Sauce;
  readonly cheese?: Cheese;
  readonly add?: readonly Topping[];
  readonly remove?: readonly Topping[];
}

export const PLAIN_PIZZA: Pizza = {
  name: 'Your own',
  size: 'medium',
  sauce: 'tomato',
  cheese: 'mozzarella',
  toppings: [],
};

export function changePizza(pizza: Pizza, { add = [], remove = [], ...base }: PizzaChange): Pizza {
  const toppings = [...new Set([...pizza.toppings.filter((t) => !remove.includes(t)), ...add])];
  // No schema can check this: it depends on what is on the pizza already.
  if (toppings.length > MAX_TOPPINGS) {
    throw new ToolError(`A pizza holds at most ${MAX_TOPPINGS} toppings. Remove some first.`, {
      code: 'too_many_toppings',
      details: { toppings: pizza.toppings },
    });
  }
  const { size = pizza.size, sauce = pizza.sauce, cheese = pizza.cheese } = base;
  return { name: pizza.name, size, sauce, cheese, toppings };
}

export function ingredientsOf({ sauce, cheese, toppings }: Recipe): string {
  return [`${sauce} sauce`, ...(cheese === 'none' ? [] : [cheese]), ...toppings].join(', ');
}
