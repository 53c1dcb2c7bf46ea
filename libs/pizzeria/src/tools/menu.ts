import { DIETS } from '../menu';
import { CHEESES, MAX_TOPPINGS, SAUCES, SIZES, TOPPINGS } from '../pizza';
import { quantitySchema } from './cart';

export const searchMenuTool = {
  name: 'search_menu',
  title: 'Search the menu',
  description:
    'Finds pizzas on the menu and shows them on the page. Prices are in euros, for a medium pizza.',
  inputSchema: {
    type: 'object',
    properties: {
      query: {
        type: 'string',
        maxLength: 60,
        default: '',
        description: 'Words from a name or the ingredients. Leave out for the whole menu.',
      },
      diet: { enum: DIETS, default: 'any', description: 'Only pizzas that suit this diet.' },
    },
  },
  annotations: { readOnlyHint: true },
} as const;

export const buildPizzaTool = {
  name: 'build_pizza',
  title: 'Build a pizza',
  description:
    `Changes the custom pizza on the page, which holds up to ${MAX_TOPPINGS} toppings. ` +
    'What you leave out stays as it is. Returns the pizza and its price in euros.',
  inputSchema: {
    type: 'object',
    properties: {
      size: { enum: SIZES, description: 'The size of the base.' },
      sauce: { enum: SAUCES, description: 'The first layer.' },
      cheese: { enum: CHEESES, description: 'The second layer.' },
      add: { type: 'array', items: { enum: TOPPINGS }, description: 'Toppings to put on.' },
      remove: { type: 'array', items: { enum: TOPPINGS }, description: 'Toppings to take off.' },
    },
    additionalProperties: false,
  },
} as const;

export const addBuiltPizzaTool = {
  name: 'add_built_pizza',
  title: 'Add the custom pizza to the cart',
  description: 'Puts the pizza made with build_pizza in the cart, and returns the cart.',
  inputSchema: { type: 'object', properties: { quantity: quantitySchema } },
} as const;
