import type * as warnings from './warnings.js';

export const warnIfWaitLasts: typeof warnings.warnIfWaitLasts = () => {};
export const warnFieldLeftOut: typeof warnings.warnFieldLeftOut = () => {};
