// The one page that benchmarks and tests run in. Each loads only the module that it needs.
import { startAngular } from './subjects/angular-app';

const modules = {
  timing: () => import('./timing/scenarios'),
  changes: () => import('./stress/changes'),
  churn: () => import('./stress/churn'),
  concurrency: () => import('./stress/concurrency'),
  listing: () => import('./stress/listing'),
  comparison: () => import('./comparison/behaviours'),
};

export type Modules = {
  [Name in keyof typeof modules]: Awaited<ReturnType<(typeof modules)[Name]>>;
};

declare global {
  function load<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
}

const started = startAngular();
Object.assign(globalThis, { load: (name: keyof Modules) => started.then<unknown>(modules[name]) });
