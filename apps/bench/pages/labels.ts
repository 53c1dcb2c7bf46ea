// The names of the subjects, as the tables show them.
export const BARE = 'Bare `registerTool`';
export const VUEUSE = 'VueUse';
export const AJV = 'VueUse + Ajv';
export const CFWORKER = 'VueUse + cfworker';
export const BUILT_IN = 'Angular built-in';
export const CORE = 'Ours: core';
export const ANGULAR = 'Ours: Angular';
export const VUE = 'Ours: Vue';
export const OURS = [CORE, ANGULAR, VUE];

export const SIGNAL_FORM = { plain: 'Signal Forms, no tool', ours: 'Ours: Signal Forms' };
export const REACTIVE_FORM = { plain: 'Reactive Forms, no tool', ours: 'Ours: Reactive Forms' };
export const VUE_FORM = { plain: 'Vue form, no tool', ours: 'Ours: Vue form' };
export const BUILT_IN_FORM = 'Angular built-in form tool';
export const OUR_FORMS = [SIGNAL_FORM.ours, REACTIVE_FORM.ours, VUE_FORM.ours];

export const EVERY_EVENT = 'Listing on every `toolchange`';
export const CLIENT = 'Ours: `createToolClient`';
export const LIST_ONCE = 'Listing once, at the end';

/** The same subject, given ten times as much. */
export const larger = (label: string): string => `${label} ×10`;
