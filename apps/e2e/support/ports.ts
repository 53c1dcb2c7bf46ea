export type Sample = 'angular' | 'vue';

/** Apart from the ports of `npm start`, so that both can run at once. */
export const PORTS = { angular: 4210, vue: 4310, partner: 4410, host: 4510, guest: 4610 };

export const DEV_PORTS = { angular: 4220, vue: 4320 };
