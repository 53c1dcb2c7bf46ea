import { ToolError } from 'webmcp-adapters';
import { ingredientsOf, PLAIN_PIZZA, type Pizza, type Size } from './pizza';
import { priceOf } from './pricing';

export const MAX_QUANTITY = 10;

export interface CartLine {
  readonly id: string;
  readonly name: string;
  readonly size: Size;
  readonly ingredients: string;
  readonly unitPrice: number;
  readonly quantity: number;
}

export interface CartSummary {
  readonly lines: readonly CartLine[];
  readonly count: number;
  readonly subtotal: number;
}

/** Made from the contents, so equal pizzas share a line and an id never names another pizza. */
function lineId({ name, size, sauce, cheese, toppings }: Pizza): string {
  const parts = name === PLAIN_PIZZA.name ? [sauce, cheese, ...[...toppings].sort()] : [name];
  return [size, ...parts].join('-').toLowerCase();
}

export function withPizza(lines: readonly CartLine[], pizza: Pizza, quantity: number): CartLine[] {
  const id = lineId(pizza);
  const present = lines.find((line) => line.id === id);
  if (present) return withQuantity(lines, id, present.quantity + quantity);
  const { name, size } = pizza;
  const unitPrice = priceOf(pizza, size);
  return [...lines, { id, name, size, ingredients: ingredientsOf(pizza), unitPrice, quantity }];
}

export function withQuantity(lines: readonly CartLine[], id: string, quantity: number): CartLine[] {
  if (!lines.some((line) => line.id === id)) {
    throw new ToolError('The cart has no such line.', {
      code: 'not_found',
      details: { lines: lines.map((line) => line.id) },
    });
  }
  if (quantity > MAX_QUANTITY) {
    throw new ToolError(`An order holds at most ${MAX_QUANTITY} of one pizza.`, {
      code: 'too_many',
    });
  }
  return lines
    .map((line) => (line.id === id ? { ...line, quantity } : line))
    .filter((line) => line.quantity > 0);
}

export function hasRoomFor(lines: readonly CartLine[], pizza: Pizza): boolean {
  const id = lineId(pizza);
  return !lines.some((line) => line.id === id && line.quantity >= MAX_QUANTITY);
}

export function summarize(lines: readonly CartLine[]): CartSummary {
  return {
    lines,
    count: lines.reduce((sum, line) => sum + line.quantity, 0),
    subtotal: lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0),
  };
}
