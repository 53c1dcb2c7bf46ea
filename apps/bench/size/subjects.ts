import type { Imports } from './bundle.ts';

export interface SizeSubject {
  label: string;
  imports: Imports;
  /** What the application has anyway. Only what the subject adds to it is counted. */
  base?: Imports;
  /** A lazy module that is in its bundle, but that it never fetches. */
  skips?: RegExp;
  /** In gzipped bytes. */
  budget?: { upFront: number; later: number };
}

export const CORE = { 'webmcp-adapters': ['createToolRuntime'] };
export const VUE = { 'webmcp-adapters/vue': ['useWebMCP'] };
export const ANGULAR = { 'webmcp-adapters/angular': ['provideWebMCP', 'injectWebMCPTool'] };
export const VUE_FORM = { 'webmcp-adapters/vue': ['useWebMCP', 'useWebMCPForm'] };
export const SIGNAL_FORM = {
  ...ANGULAR,
  'webmcp-adapters/angular/forms': ['injectWebMCPForm', 'webMCPField'],
};
export const REACTIVE_FORM = {
  ...ANGULAR,
  'webmcp-adapters/angular/reactive-forms': ['injectWebMCPReactiveForm'],
};
const VUEUSE = { '@vueuse/core': ['useWebMCP'] };

const tool = { budget: { upFront: 3000, later: 20_000 } };
const form = { budget: { upFront: 3500, later: 12_000 }, skips: /\/call\/pipeline\.js$/ };

export const SUBJECTS: SizeSubject[] = [
  { label: 'Ours: `useWebMCP`', imports: VUE, ...tool },
  { label: 'Ours: `provideWebMCP` + `injectWebMCPTool`', imports: ANGULAR, ...tool },
  { label: 'Ours: `createToolRuntime`', imports: CORE },
  { label: 'Ours: adding `useWebMCPForm`', imports: VUE_FORM, base: VUE, ...form },
  { label: 'Ours: adding `injectWebMCPForm`', imports: SIGNAL_FORM, base: ANGULAR, ...form },
  {
    label: 'Ours: adding `injectWebMCPReactiveForm`',
    imports: REACTIVE_FORM,
    base: ANGULAR,
    ...form,
  },
  { label: 'VueUse (no validation)', imports: VUEUSE },
  { label: 'VueUse + cfworker', imports: { ...VUEUSE, '@cfworker/json-schema': ['Validator'] } },
  { label: 'VueUse + Ajv', imports: { ...VUEUSE, ajv: ['Ajv'] } },
];
