import type { EnvironmentProviders } from '@angular/core';

/** None in production. `angular.json` swaps this file for dev-tools.development.ts. */
export const devToolProviders: EnvironmentProviders[] = [];
