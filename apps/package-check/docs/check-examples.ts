// Type-checks every ts and vue block of the README and docs/ against the built package.
import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { codeBlocksOf } from '../support/code-blocks.ts';
import { run } from '../support/run.ts';
import { ROOT } from '../support/workspace.ts';
import { exampleModule, type SourceLine } from './example-module.ts';

// Inside the package, where its own name resolves through `exports` as it does for a user.
mkdirSync(join(ROOT, 'tmp'), { recursive: true });
const folder = mkdtempSync(join(ROOT, 'tmp', 'examples-'));
const examples = new Map<string, { page: string; lines: SourceLine[] }>();

function write(file: string, text: string): void {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

function addExamples(page: string): void {
  for (const block of codeBlocksOf(page)) {
    if (block.language !== 'ts' && block.language !== 'vue') continue;
    let file = join(page, block.fileName ?? `example.${block.language}`);
    if (examples.has(file)) file = join(dirname(file), `line-${block.line}.${block.language}`);
    const lines = exampleModule(block);
    examples.set(file, { page, lines });
    write(file, lines.map(({ text }) => text).join('\n'));
  }
}

/** Resolves to the compiler's complaints, with positions in the pages. */
async function compile(compiler: string, files: string[]): Promise<string> {
  const config = `${compiler}.json`;
  const base = relative(folder, join(import.meta.dirname, 'tsconfig.examples.json'));
  const ambient = join(import.meta.dirname, 'ambient.d.ts');
  write(config, JSON.stringify({ extends: base, files: [ambient, ...files] }));
  try {
    await run(folder, [join(ROOT, 'node_modules', '.bin', compiler), '-p', config]);
    return '';
  } catch (error) {
    return stripVTControlCharacters((error as Error).message).replace(
      /(\S+\.(?:ts|vue))[(:](\d+)[,:]\d+\)?/g,
      (position, file: string, line: string) => {
        const example = examples.get(file);
        return example ? `${example.page}:${example.lines[Number(line) - 1]?.line}` : position;
      },
    );
  }
}

const pages = ['README.md', ...globSync('docs/*.md', { cwd: ROOT })];
pages.forEach(addExamples);
const components = [...examples].filter(([, { lines }]) =>
  lines.some(({ text }) => text.includes('@Component(')),
);
const complaints = await Promise.all([
  compile('vue-tsc', [...examples.keys()]),
  // Only Angular's own compiler looks into templates.
  compile(
    'ngc',
    components.map(([file]) => file),
  ),
]);
rmSync(folder, { recursive: true });

if (complaints.some(Boolean)) {
  console.error(complaints.join('\n'));
  process.exitCode = 1;
} else console.log(`${examples.size} examples in ${pages.length} pages compile.`);
