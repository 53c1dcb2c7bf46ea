import { table, verdict } from '../support/table.ts';
import { bundle } from './bundle.ts';
import { SUBJECTS } from './subjects.ts';
import { weigh } from './weigh.ts';

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`;

/** Weighs every subject against its budget. */
export async function checkBudgets(): Promise<{ table: string; problems: string[] }> {
  const rows: string[][] = [];
  const problems: string[] = [];
  for (const { label, imports, base, skips, budget } of SUBJECTS) {
    const weight = weigh(await bundle(imports), skips);
    const fetchedLater = weight.later ? kB(weight.later) : 'none';
    if (base) {
      const { upFront, later } = weigh(await bundle(base));
      weight.upFront -= upFront;
      weight.later -= later;
    }

    const cells = (part: 'upFront' | 'later', when: string): string[] => {
      const size = weight[part] ? kB(weight[part]) : 'none';
      if (!budget) return [size, ''];
      const excess = weight[part] - budget[part];
      if (excess > 0) problems.push(`${label} is ${excess} bytes over its budget ${when}.`);
      return [size, `≤ ${budget[part] / 1000} kB: ${verdict(excess <= 0)}`];
    };
    rows.push([
      label,
      ...cells('upFront', 'up front'),
      ...cells('later', 'for later'),
      fetchedLater,
    ]);
  }
  return {
    table: table(['Gzipped', 'Up front', 'Target', 'Later', 'Target', 'Later, in all'], rows),
    problems,
  };
}
