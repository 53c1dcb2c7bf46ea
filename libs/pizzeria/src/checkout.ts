import { delay } from './delay';

export interface Checkout {
  name: string;
  phone: string;
  method: 'pickup' | 'delivery';
  address: { street: string; postcode: string };
  coupon: string;
  note: string;
  /** Formatted for display. */
  total: string;
}

export function emptyCheckout(): Checkout {
  const address = { street: '', postcode: '' };
  return { name: '', phone: '', method: 'pickup', address, coupon: '', note: '', total: '' };
}

export const PHONE_PATTERN = /^\+?[0-9 ]{7,20}$/;
export const POSTCODE_PATTERN = /^[0-9]{5}$/;
export const MAX_NOTE_LENGTH = 140;

/** People and agents read the same messages. */
export const CHECKOUT_ERRORS = {
  name: 'Enter a name for the order.',
  phone: 'Enter a phone number of 7 to 20 digits.',
  street: 'Enter a street and house number.',
  postcode: 'Enter a postcode of 5 digits.',
  coupon: 'This coupon is unknown or has expired.',
  couponUnchecked: 'The coupon could not be checked. Try again.',
  note: `Keep the note to ${MAX_NOTE_LENGTH} characters.`,
};

const COUPONS = new Map([
  ['WELCOME10', 10],
  ['FRIDAY25', 25],
]);

/** The percentage that a coupon takes off: 0 for one that is not valid. */
export async function checkCoupon(code: string, signal?: AbortSignal): Promise<number> {
  await delay(400, signal);
  return COUPONS.get(code.trim().toUpperCase()) ?? 0;
}

export function orderQuestion({ name, method, address, total }: Checkout): string {
  const handover = method === 'delivery' ? `delivered to ${address.street}` : 'for pickup';
  return `Place an order of ${total} for ${name}, ${handover}?`;
}
