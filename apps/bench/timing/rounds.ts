import { seeded, shuffled } from '../pages/random.ts';

/** Median milliseconds, by subject. */
export type Medians = Record<string, number>;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1]! + sorted[(sorted.length - 1) >> 1]!) / 2;
}

/** Collects samples so that drift in the machine's speed falls on all subjects alike. */
export function createRounds(labels: string[]) {
  const random = seeded(1);
  const samples = new Map(labels.map((label) => [label, [] as number[]]));
  return {
    /** Samples every subject `count` times, each time in a new order. */
    async run(count: number, sample: (label: string) => Promise<number>): Promise<void> {
      for (let round = 0; round < count; round++) {
        for (const label of shuffled(labels, random)) samples.get(label)!.push(await sample(label));
      }
    },
    medians: (): Medians =>
      Object.fromEntries([...samples].map(([label, times]) => [label, median(times)])),
  };
}
