import {
  CHECKOUT_ERRORS as ERRORS,
  MAX_NOTE_LENGTH,
  PHONE_PATTERN,
  POSTCODE_PATTERN,
  type Checkout,
} from '@workspace/pizzeria';
import * as z from 'zod';

/** One schema checks the person's typing and tells agents which fields there are right now. */
export function checkoutSchema(
  method: Checkout['method'],
  checkCoupon: (code: string) => Promise<number>,
): z.ZodObject {
  const address = z.object({
    street: z.string().min(1, ERRORS.street),
    postcode: z.string().regex(POSTCODE_PATTERN, ERRORS.postcode),
  });
  return z.object({
    name: z.string().min(1, ERRORS.name),
    phone: z.string().regex(PHONE_PATTERN, ERRORS.phone),
    method: z.enum(['pickup', 'delivery']),
    ...(method === 'delivery' && { address }),
    coupon: z
      .string()
      .refine(async (code) => !code || (await checkCoupon(code)) > 0, ERRORS.coupon)
      .optional(),
    note: z.string().max(MAX_NOTE_LENGTH, ERRORS.note).optional(),
    total: z.string().meta({ readOnly: true }),
  });
}
