import { expect, test } from '@playwright/test';
import { readPublicApi, type PublicApi } from '../support/public-api.ts';

let api: PublicApi;
test.beforeAll(() => void (api = readPublicApi()));

test('it matches the snapshot (to accept a change: nx run package-check:update-api)', () => {
  const byEntry = Map.groupBy(api.exports, ({ entry }) => entry);
  const lists = [...byEntry].map(([entry, exports]) =>
    [entry, ...exports.map(({ name, isValue }) => (isValue ? name : `type ${name}`))].join('\n  '),
  );
  const sections = [...lists, ...api.declarations.map(({ text }) => text)];
  expect(`${sections.join('\n\n')}\n`).toMatchSnapshot('public-api.txt');
});

test('no public type has `any`', () => {
  expect(api.declarations.filter(({ usesAny }) => usesAny).map(({ text }) => text)).toEqual([]);
});

test('every export has a doc comment', () => {
  const bare = api.exports.filter(({ comment }) => !comment.trim());
  expect(bare.map(({ entry, name }) => `${name} in ${entry}`)).toEqual([]);
});
