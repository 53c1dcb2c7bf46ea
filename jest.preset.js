import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const fromRoot = (path) => join(import.meta.dirname, path);
const { paths } = JSON.parse(readFileSync(fromRoot('tsconfig.base.json'), 'utf8')).compilerOptions;

export default {
  testEnvironment: 'jsdom',
  testEnvironmentOptions: { customExportConditions: ['node', 'node-addons'] },
  testMatch: ['<rootDir>/test/**/*.spec.ts'],
  setupFiles: [fromRoot('tools/jest-globals.cjs')],
  testPathIgnorePatterns: ['\\.browser\\.spec'],
  testTimeout: 30_000,
  moduleNameMapper: {
    ...Object.fromEntries(
      Object.entries(paths).map(([alias, [path]]) => [`^${alias}$`, fromRoot(path)]),
    ),
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'],
  },
  transform: { '\\.(tsx?|m?js)$': fromRoot('tools/jest-transform.cjs') },
  transformIgnorePatterns: [
    'node_modules/(?!.*\\.mjs$|@vueuse|@ark|ark|@mcp-b|pinia|nostics|preact|fast-check|pure-rand)',
  ],
};
