import { resource } from '@angular/core';
import {
  hidden,
  maxLength,
  pattern,
  readonly,
  required,
  schema,
  validateAsync,
  type Schema,
} from '@angular/forms/signals';
import {
  CHECKOUT_ERRORS as ERRORS,
  MAX_NOTE_LENGTH,
  PHONE_PATTERN,
  POSTCODE_PATTERN,
  type Checkout,
} from '@workspace/pizzeria';

/** Ordinary Signal Forms rules. The tools publish and enforce them with no schema of their own. */
export function checkoutRules(
  checkCoupon: (code: string, signal: AbortSignal) => Promise<number>,
): Schema<Checkout> {
  return schema((path) => {
    required(path.name, { message: ERRORS.name });
    required(path.phone, { message: ERRORS.phone });
    pattern(path.phone, PHONE_PATTERN, { message: ERRORS.phone });

    hidden(path.address, { when: ({ valueOf }) => valueOf(path.method) !== 'delivery' });
    required(path.address.street, { message: ERRORS.street });
    required(path.address.postcode, { message: ERRORS.postcode });
    pattern(path.address.postcode, POSTCODE_PATTERN, { message: ERRORS.postcode });

    validateAsync(path.coupon, {
      params: ({ value }) => value() || undefined,
      debounce: 200,
      factory: (params) =>
        resource({ params, loader: (request) => checkCoupon(request.params, request.abortSignal) }),
      onSuccess: (percentOff) => (percentOff ? null : { kind: 'coupon', message: ERRORS.coupon }),
      onError: () => ({ kind: 'coupon', message: ERRORS.couponUnchecked }),
    });

    maxLength(path.note, MAX_NOTE_LENGTH, { message: ERRORS.note });
    readonly(path.total);
  });
}
