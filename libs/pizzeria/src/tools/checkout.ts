export const fillCheckoutTool = {
  name: 'fill_checkout',
  title: 'Fill in the checkout form',
  description:
    'Fills in the checkout form without ordering. Fields you leave out keep what the person ' +
    'typed. Choosing delivery adds the address fields. Reports the total and what is missing.',
  readBack: ['method', 'total'],
} as const;

export const placeOrderTool = {
  name: 'place_order',
  title: 'Place the order',
  description:
    'Fills in any fields you give, then orders what is in the cart, once the person agrees.',
  annotations: { consequentialHint: true },
} as const;

/** What agents are told about each field, by path. */
export const CHECKOUT_FIELDS = {
  name: { description: 'Who the order is for.' },
  phone: { description: 'A number to call about the order.' },
  method: { description: 'How the order gets to the person. Delivery costs extra.' },
  'address.street': { description: 'Street and house number.' },
  'address.postcode': { description: 'Five digits.' },
  coupon: { description: 'A coupon, if the person has one.' },
  note: { description: 'Anything the kitchen or the courier should know.' },
};
