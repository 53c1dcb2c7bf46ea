import { larger } from '../pages/labels.ts';
import { table } from '../support/table.ts';
import type { Medians } from './rounds.ts';
import type { Section } from './sections.ts';

export type Results = Record<string, Medians>;

const digits = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export const ms = (time: number): string => `${digits.format(time)} ms`;
export const times = (ratio: number): string =>
  `${ratio.toFixed(ratio < 0.1 ? 3 : ratio < 10 ? 2 : 1)}×`;

/** The section's table, with the columns that were measured. */
export function sectionTable({ columns, baseline }: Section, results: Results): string {
  const measured = columns.filter(({ name }) => results[name]);
  const labels = new Set(measured.flatMap(({ name }) => Object.keys(results[name]!)));
  for (const label of labels) labels.delete(larger(label));

  function cell(medians: Medians, label: string): string {
    const time = medians[label];
    if (time === undefined) return '';
    if (!baseline) {
      const large = medians[larger(label)]!;
      return `${digits.format(time)} → ${ms(large)} (${times(large / time)})`;
    }
    const base = baseline(label) !== label && medians[baseline(label)];
    return base ? `${ms(time)} (${times(time / base)})` : ms(time);
  }

  return table(
    ['', ...measured.map(({ heading }) => heading)],
    [...labels].map((label) => [label, ...measured.map(({ name }) => cell(results[name]!, label))]),
  );
}
