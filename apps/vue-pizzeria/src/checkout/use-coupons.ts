import { checkCoupon } from '@workspace/pizzeria';
import { reactive } from 'vue';

interface Coupons {
  /** The percentage off for each code that has been checked. */
  discounts: ReadonlyMap<string, number>;
  check(code: string): Promise<number>;
}

/** Remembers the answers, because the whole schema runs again on every keystroke. */
export function useCoupons(): Coupons {
  const discounts = reactive(new Map<string, number>());

  async function check(code: string): Promise<number> {
    const percentOff = discounts.get(code) ?? (await checkCoupon(code));
    discounts.set(code, percentOff);
    return percentOff;
  }

  return { discounts, check };
}
