import { generateSync } from 'json-schema-faker';

const SAMPLES = 12;
const STAND_INS = [null, true, -1, 1.5, 1e12, '', '7', '14:30', 'x'.repeat(300), [], [{}], {}];
/** Keeps the run short for schemas with many properties. */
const MAX_VARIANTS = 150;

/** Seeded inputs that are meant to be valid. The oracle decides whether they are. */
export function samplesOf(schema: object): object[] {
  return Array.from({ length: SAMPLES }, (_, seed) => {
    const options = { seed, optionalsProbability: (seed % 3) / 2, maxDepth: 12 };
    return generateSync({ ...schema, type: 'object' }, options) as object;
  });
}

function* changesTo(value: unknown): Generator<unknown> {
  if (Array.isArray(value)) {
    for (const first of [...STAND_INS, ...changesTo(value[0])]) yield [first, ...value.slice(1)];
  } else if (typeof value === 'object' && value) {
    yield { ...value, unheardOf: 1 };
    for (const [key, inner] of Object.entries(value)) {
      for (const other of [undefined, ...STAND_INS, ...changesTo(inner)])
        yield { ...value, [key]: other };
    }
  }
}

/** The input with one value dropped, added or replaced, at any depth. Most are broken. */
export function variantsOf(input: object): object[] {
  const all = JSON.parse(JSON.stringify([...changesTo(input)])) as object[];
  const stride = all.length > MAX_VARIANTS ? all.length / MAX_VARIANTS : 1;
  return Array.from(
    { length: Math.min(all.length, MAX_VARIANTS) },
    (_, n) => all[Math.floor(n * stride)]!,
  );
}
