import { angularViews } from './angular-views';
import { calls } from './calls';
import { forms } from './forms';
import { registration } from './registration';
import { vueViews } from './vue-views';

export { OFFLINE } from './calls';

/** By the first cell of their row in docs/comparison.md. */
export const behaviours = { ...calls, ...registration, ...angularViews, ...vueViews, ...forms };
