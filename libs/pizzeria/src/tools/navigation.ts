import { ToolError } from 'webmcp-adapters';

export const PAGE_PATHS = { menu: '/', checkout: '/checkout', orders: '/orders' };

export const openPageTool = {
  name: 'open_page',
  title: 'Open a page',
  description:
    'Opens a page of the pizzeria. Each page brings its own tools: "menu" to search and build ' +
    'pizzas, "checkout" to order what is in the cart, "orders" to find, track and cancel orders.',
  inputSchema: {
    type: 'object',
    properties: {
      page: { enum: ['menu', 'checkout', 'orders'], description: 'The page to open.' },
    },
    required: ['page'],
  },
} as const;

export function signInRequired(): ToolError {
  return new ToolError('Only the person can sign in. Ask them to: the sign-in page is open.', {
    code: 'sign_in_required',
  });
}
