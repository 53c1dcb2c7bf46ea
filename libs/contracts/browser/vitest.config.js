// Runs the libraries' Jest specs in Chromium, against the browser's own modelContext.
// POLYFILL=1 runs them against the polyfill instead, and ZONE=1 with zone.js.
import { playwright } from '@vitest/browser-playwright';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';
import { angularJit } from './angular-jit.js';

const root = join(import.meta.dirname, '../../..');
const here = (file) => join(import.meta.dirname, file);
const { paths } = JSON.parse(
  readFileSync(join(root, 'tsconfig.base.json'), 'utf8'),
).compilerOptions;
const { POLYFILL, ZONE, TZ } = process.env;

const aliases = {
  ...Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [name, join(root, path)])),
  'webmcp-adapters/testing': here('native-agent.ts'),
  // With the template compiler.
  vue: 'vue/dist/vue.esm-browser.js',
};

const project = (name, ...setupFiles) => ({
  root,
  cacheDir: join(root, 'tmp/vite'),
  // A cache from another combination would make Vite reload in the middle of a run.
  optimizeDeps: { force: true },
  plugins: [angularJit()],
  resolve: {
    alias: Object.entries(aliases).map(([alias, replacement]) => ({
      find: new RegExp(`^${alias}$`),
      replacement,
    })),
  },
  test: {
    name,
    globals: true,
    silent: 'passed-only',
    include: [`libs/${name}/test/**/*.spec.ts`],
    exclude: ['**/*.node.spec.ts'],
    setupFiles: [...(POLYFILL ? [here('polyfill.ts')] : []), here('setup.ts'), ...setupFiles],
    // Frames of one origin share their list of tools.
    fileParallelism: false,
    testTimeout: 30_000,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      instances: [{ browser: 'chromium' }],
      provider: playwright({
        contextOptions: { timezoneId: TZ },
        launchOptions: {
          executablePath: chromiumPath(),
          args: POLYFILL ? chromiumArgs.filter((arg) => !arg.includes('WebMCP')) : chromiumArgs,
        },
      }),
    },
  },
});

export default {
  test: {
    projects: [
      project('core'),
      project('angular', ...(ZONE ? [here('zone.ts')] : []), 'libs/angular/test/setup.ts'),
      project('vue'),
    ],
  },
};
