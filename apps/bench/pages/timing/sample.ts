/** Sets up, times one thing, checks its outcome and cleans up. Resolves to milliseconds. */
export type Sample = () => Promise<number>;

/** The same work for each subject, by label. */
export type Scenario = Record<string, Sample>;

/** The mean time of `count` runs, one after the other. */
export async function timed(count: number, run: (index: number) => unknown): Promise<number> {
  const start = performance.now();
  for (let index = 0; index < count; index++) await run(index);
  return (performance.now() - start) / count;
}

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, item) =>
    item?.constructor === Object
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  ) ?? 'undefined';

/** A fast wrong answer is no result. */
export function verify(actual: unknown, expected: unknown): void {
  const [got, wanted] = [canonical(actual), canonical(expected)];
  if (got !== wanted) throw Error(`Expected ${wanted.slice(0, 300)}, got ${got.slice(0, 300)}`);
}
