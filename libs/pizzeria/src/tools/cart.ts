import { MAX_QUANTITY } from '../cart';
import { PIZZA_NAMES } from '../menu';
import { SIZES } from '../pizza';

export const quantitySchema = {
  type: 'integer',
  minimum: 1,
  maximum: MAX_QUANTITY,
  default: 1,
  description: 'How many to add.',
} as const;

export const getCartTool = {
  name: 'get_cart',
  title: 'Read the cart',
  description: 'Returns the lines of the cart, the number of pizzas and the subtotal in euros.',
  outputSchema: {
    type: 'object',
    properties: { lines: {}, count: { type: 'integer' }, subtotal: { type: 'number' } },
    required: ['lines', 'count', 'subtotal'],
  },
  annotations: { readOnlyHint: true },
} as const;

export const addToCartTool = {
  name: 'add_to_cart',
  title: 'Add a pizza to the cart',
  description: 'Puts a pizza from the menu in the cart, and returns the cart.',
  inputSchema: {
    type: 'object',
    properties: {
      pizza: { enum: PIZZA_NAMES, description: 'Its name on the menu.' },
      size: { enum: SIZES, default: 'medium', description: 'The size of the base.' },
      quantity: quantitySchema,
    },
    required: ['pizza'],
  },
} as const;

export const setQuantityTool = {
  name: 'set_cart_quantity',
  title: 'Change a line of the cart',
  description: 'Sets the quantity of one line of the cart, or removes it. Returns the cart.',
  inputSchema: {
    type: 'object',
    properties: {
      line: { type: 'string', description: 'The id of a line, from get_cart.' },
      quantity: {
        type: 'integer',
        minimum: 0,
        maximum: MAX_QUANTITY,
        description: 'The new quantity; 0 removes the line.',
      },
    },
    required: ['line', 'quantity'],
  },
} as const;
