import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import angular from 'angular-eslint';
import vue from 'eslint-plugin-vue';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const may = (sourceTag, ...onlyDependOnLibsWithTags) => ({ sourceTag, onlyDependOnLibsWithTags });
const boundaries = [
  'error',
  {
    allow: ['#dev'],
    allowCircularSelfDependency: true,
    checkDynamicDependenciesExceptions: ['webmcp-adapters.*'],
    depConstraints: [
      { ...may('type:core'), bannedExternalImports: ['@angular/*', 'vue', '@vueuse/*', 'rxjs'] },
      may('type:adapter', 'type:core'),
      may('type:sample', 'type:core'),
      may('type:app', 'type:core', 'type:adapter', 'type:sample'),
    ],
  },
];

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.{js,mjs,cjs,ts,tsx,vue}'],
    extends: [js.configs.recommended, ts.configs.recommended],
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
    files: ['**/*.{ts,tsx}'],
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/essential']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    files: ['apps/angular-*/src/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
  },
  {
    files: ['apps/angular-*/src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  {
    files: [
      'libs/{core,angular,vue,devtools,pizzeria}/src/**/*.{ts,tsx}',
      'apps/*-pizzeria/src/**/*.{ts,vue}',
    ],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries,
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=/^ɵ/]', message: 'Use public framework APIs only.' },
      ],
    },
  },
);
