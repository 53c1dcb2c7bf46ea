import * as fc from 'fast-check';
import { preview } from '../src/calls/preview.js';

test('is indented JSON for whatever fits', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(preview(value, 1e9)).toBe(JSON.stringify(value, null, 2));
    }),
  );
});

test('stops reading at the limit', () => {
  const cycle: Record<string, unknown> = {};
  cycle['self'] = cycle;
  let reads = 0;
  const list = Array(1_000_000).fill({ toJSON: () => ++reads });

  expect(preview(cycle, 100)).toMatch(/^[^]{100}… \(cut off\)$/);
  expect(preview(list, 100)).toMatch(/^[^]{100}… \(cut off\)$/);
  expect(reads).toBeLessThan(100);
});

test('survives a getter that throws', () => {
  const value = {
    get broken(): never {
      throw Error('No.');
    },
  };
  expect(preview(value, 100)).toContain('cannot be read');
});
