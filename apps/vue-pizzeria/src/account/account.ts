import { defineStore } from 'pinia';

/** No tool signs in: that is left to the person. */
export const useAccount = defineStore('account', { state: () => ({ signedIn: false }) });
