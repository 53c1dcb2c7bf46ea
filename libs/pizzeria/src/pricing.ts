import type { Recipe, Size } from './pizza';

export const DELIVERY_FEE = 3;
const BASE_PRICE: Record<Size, number> = { small: 5.5, medium: 7.5, large: 10 };
const CHEESE_PRICE = { mozzarella: 1.5, gorgonzola: 2, none: 0 };
const TOPPING_PRICE = 1;

const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

export function formatPrice(amount: number): string {
  return euros.format(amount);
}

export function priceOf({ cheese, toppings }: Recipe, size: Size): number {
  return BASE_PRICE[size] + CHEESE_PRICE[cheese] + toppings.length * TOPPING_PRICE;
}

export function totalOf(subtotal: number, delivered: boolean, percentOff = 0): number {
  const discounted = Math.round(subtotal * (100 - percentOff)) / 100;
  return discounted + (delivered ? DELIVERY_FEE : 0);
}
