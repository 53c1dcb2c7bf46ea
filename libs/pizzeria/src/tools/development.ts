import { isEmbedded } from '../origins';

export const dumpStateTool = {
  name: 'dump_state',
  title: 'Dump the state',
  description: "Returns the application's internal state, for debugging.",
  annotations: { debugging: true, readOnlyHint: true },
} as const;

interface InspectorSetup {
  open: boolean;
  examples: { label: string; tool: string; input: Record<string, unknown> }[];
}

export function inspectorOptions(): InspectorSetup {
  return {
    // In a narrow window or a frame, the open panel would hide the shop.
    open: !isEmbedded() && window.innerWidth >= 1000,
    examples: [
      {
        label: 'Top a pizza',
        tool: 'build_pizza',
        input: { size: 'large', add: ['salami', 'olives', 'basil'] },
      },
      { label: 'Find vegan pizzas', tool: 'search_menu', input: { diet: 'vegan' } },
      { label: 'Add two Diavolas', tool: 'add_to_cart', input: { pizza: 'Diavola', quantity: 2 } },
      { label: 'Make a bad call', tool: 'add_to_cart', input: { pizza: 'Sushi', quantity: 99 } },
      { label: 'Go to checkout', tool: 'open_page', input: { page: 'checkout' } },
    ],
  };
}
