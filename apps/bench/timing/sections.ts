import {
  BARE,
  BUILT_IN_FORM,
  EVERY_EVENT,
  REACTIVE_FORM,
  SIGNAL_FORM,
  VUE_FORM,
} from '../pages/labels.ts';
import type { Plan } from './in-browser.ts';

/** One table in the docs, with a scenario in each column. */
export interface Section {
  marker: string;
  columns: (Plan & { heading: string })[];
  /** The subject that another is compared with. Without one, the table shows tenfold growth. */
  baseline?(label: string): string;
}

export function plainFormOf(label: string): string {
  if (label === BUILT_IN_FORM) return SIGNAL_FORM.plain;
  return [SIGNAL_FORM, REACTIVE_FORM, VUE_FORM].find(({ ours }) => ours === label)?.plain ?? label;
}

export const SECTIONS: Section[] = [
  {
    marker: 'mounting',
    baseline: () => BARE,
    columns: [
      { name: 'mount', heading: '100 tools, until listed', rounds: 12 },
      { name: 'mount-and-call', heading: '100 tools, each called once', rounds: 3 },
      { name: 'first-call', heading: 'First call in a new page', rounds: 5, cold: true },
    ],
  },
  {
    marker: 'calls',
    baseline: () => BARE,
    columns: [
      { name: 'small-read', heading: 'Small, read-only', rounds: 12 },
      { name: 'small-write', heading: 'Small, state-changing', rounds: 12 },
      { name: 'input', heading: '1,000 objects in', rounds: 8 },
      { name: 'result', heading: '1,000 objects out', rounds: 8 },
    ],
  },
  {
    marker: 'schemas',
    baseline: () => BARE,
    columns: [
      { name: 'nested', heading: 'Valid', rounds: 4 },
      { name: 'refusal', heading: 'Refused', rounds: 4 },
      { name: 'repair', heading: 'Repaired', rounds: 4 },
      { name: 'zod', heading: 'Zod', rounds: 4 },
      { name: 'valibot', heading: 'Valibot', rounds: 4 },
      { name: 'arktype', heading: 'ArkType', rounds: 4 },
    ],
  },
  {
    marker: 'closures',
    baseline: () => BARE,
    columns: [{ name: 'input-closures', heading: '1,000 objects in, with Valibot', rounds: 8 }],
  },
  {
    marker: 'forms',
    baseline: plainFormOf,
    columns: [
      { name: 'keystroke', heading: 'Keystroke', rounds: 8 },
      { name: 'typing-pause', heading: 'Pause in typing', rounds: 3 },
      { name: 'form-change', heading: 'Change from code', rounds: 3 },
      { name: 'form-mount', heading: 'Mount', rounds: 4 },
      { name: 'form-call', heading: 'Call that fills all and submits', rounds: 3 },
    ],
  },
  {
    marker: 'client',
    baseline: () => EVERY_EVENT,
    columns: [{ name: 'client', heading: '400 registrations, until caught up', rounds: 3 }],
  },
  {
    marker: 'tool-scaling',
    columns: [
      { name: 'scale-tools', heading: '100 → 1,000 tools', rounds: 5 },
      { name: 'scale-input', heading: '1,000 → 10,000 objects in', rounds: 4 },
      { name: 'scale-result', heading: '1,000 → 10,000 objects out', rounds: 4 },
    ],
  },
  {
    marker: 'form-scaling',
    columns: [
      { name: 'scale-form-mount', heading: '50 → 500 fields, mount', rounds: 3 },
      { name: 'scale-form-call', heading: '50 → 500 fields, call', rounds: 3 },
    ],
  },
];
