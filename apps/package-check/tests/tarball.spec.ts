import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { tarball, unpacked } from '../support/pack.ts';
import { run } from '../support/run.ts';
import { entries, manifest, ROOT } from '../support/workspace.ts';

const read = (file: string): string => readFileSync(unpacked(file), 'utf8');
const moduleOf = (file: string): string => file.replace(/\.(js|js\.map|d\.ts)$/, '');

let files: string[];
test.beforeAll(async () => {
  const listing = await run(ROOT, ['tar', '-tzf', tarball()]);
  files = listing
    .trim()
    .split('\n')
    .map((path) => relative('package', path));
});

/** The modules that an entry leads to under either condition, and those that hold only types. */
async function neededModules(): Promise<Set<string>> {
  const reached = files.filter((file) => /^(\/\/.*\n)*export \{\};\n\/\/#/.test(read(file)));
  for (const conditions of [[], ['development']]) {
    const { metafile } = await build({
      absWorkingDir: unpacked(),
      entryPoints: entries.map(({ code }) => code),
      external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
      conditions,
      bundle: true,
      format: 'esm',
      metafile: true,
      outdir: 'unwritten',
      write: false,
    });
    reached.push(...Object.keys(metafile.inputs));
  }
  return new Set(reached.map(moduleOf));
}

test('publint has nothing to say', async () => {
  expect(await run(ROOT, ['publint', 'run', tarball(), '--strict'])).toContain('All good!');
});

test('the types resolve for ES modules and bundlers', async () => {
  const report = await run(ROOT, ['attw', tarball(), '--profile', 'esm-only', '--format', 'ascii']);
  for (const { name } of entries) expect(report).toContain(`"${name}"`);
});

test('it holds the manifest, the documents, and only modules that an entry leads to', async () => {
  const needed = await neededModules();
  const others = files.filter((file) => !needed.has(moduleOf(file)));
  expect(others.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']);
});

test('every module has types, and a source map that holds its source', () => {
  const modules = files.filter((file) => file.endsWith('.js'));
  expect(modules).toEqual(expect.arrayContaining(entries.map(({ code }) => join(code))));
  for (const file of modules) {
    expect(files).toContain(`${moduleOf(file)}.d.ts`);
    expect(JSON.parse(read(`${file}.map`)), file).toMatchObject({
      sources: [expect.stringMatching(/^\.\.\//)],
      sourcesContent: [expect.any(String)],
    });
  }
});

test('it declares exactly the packages that it imports', () => {
  const imported = files
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .flatMap((file) => ts.preProcessFile(read(file)).importedFiles)
    .flatMap(({ fileName }) => /^(@[^/]+\/)?\w[^/]*/.exec(fileName)?.[0] ?? []);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  expect(new Set(imported)).toEqual(new Set([manifest.name, ...declared]));
});
