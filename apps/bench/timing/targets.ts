import { AJV, BARE, CLIENT, EVERY_EVENT, larger, OUR_FORMS, OURS } from '../pages/labels.ts';
import type { ScenarioName } from '../pages/timing/scenarios.ts';
import { table, verdict } from '../support/table.ts';
import { times, type Results } from './format.ts';
import type { Medians } from './rounds.ts';
import { plainFormOf } from './sections.ts';

interface Comparison {
  /** Completes "at most 2× …". */
  unit: string;
  ratio(medians: Medians, label: string): number;
  /** Whether more is better. */
  isSpeedUp?: boolean;
}

const ofBare: Comparison = {
  unit: 'bare',
  ratio: (medians, label) => medians[label]! / medians[BARE]!,
};
const ofPlainForm: Comparison = {
  unit: 'no tool',
  ratio: (medians, label) => medians[label]! / medians[plainFormOf(label)]!,
};
const growth: Comparison = {
  unit: 'the time',
  ratio: (medians, label) => medians[larger(label)]! / medians[label]!,
};
const fasterThan = (other: string, name: string): Comparison => ({
  unit: `as fast as ${name}`,
  ratio: (medians, label) => medians[other]! / medians[label]!,
  isSpeedUp: true,
});

const TARGETS: [measure: string, ScenarioName, limit: number, Comparison, subjects: string[]][] = [
  ['100 tools, until listed', 'mount', 1.5, ofBare, OURS],
  ['100 tools, until listed', 'mount', 10, fasterThan(AJV, AJV), OURS],
  ['Small call, read-only', 'small-read', 1.2, ofBare, OURS],
  ['Small call, state-changing', 'small-write', 1.2, ofBare, OURS],
  ['1,000 objects in', 'input', 6, ofBare, OURS],
  ['1,000 objects out', 'result', 2, ofBare, OURS],
  ['Keystroke, 200 fields', 'keystroke', 1.1, ofPlainForm, OUR_FORMS],
  [
    'Client, 400 registrations',
    'client',
    10,
    fasterThan(EVERY_EVENT, 'listing each time'),
    [CLIENT],
  ],
  ['Ten times the tools', 'scale-tools', 12, growth, OURS],
  ['Ten times the input', 'scale-input', 12, growth, OURS],
  ['Ten times the result', 'scale-result', 12, growth, OURS],
  ['Ten times the fields, mount', 'scale-form-mount', 12, growth, OUR_FORMS],
  ['Ten times the fields, call', 'scale-form-call', 12, growth, OUR_FORMS],
];

/** A target counts as met only if every one of our subjects meets it. */
export function targetsTable(results: Results): string {
  const rows = TARGETS.filter(([, name]) => results[name]).map(
    ([measure, name, limit, { unit, ratio, isSpeedUp }, subjects]) => {
      const ratios = subjects.map((label) => ratio(results[name]!, label));
      const named = subjects.map(
        (label, i) => `${label.replace('Ours: ', '')} ${times(ratios[i]!)}`,
      );
      return [
        measure,
        `${isSpeedUp ? '≥' : '≤'} ${limit}× ${unit}`,
        named.join(', '),
        verdict(ratios.every((value) => (isSpeedUp ? value >= limit : value <= limit))),
      ];
    },
  );
  return table(['Measure', 'Target', 'Ours', 'Result'], rows);
}
