import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { OUTPUT } from '../support/paths.ts';

export type Chunk = Rolldown.OutputChunk;

/** Names to import, by module. */
export type Imports = Record<string, string[]>;

/** The chunks of a minified, code-split application that uses `imports`, less its framework. */
export async function bundle(imports: Imports, condition = 'production'): Promise<Chunk[]> {
  await mkdir(OUTPUT, { recursive: true });
  const root = await mkdtemp(join(OUTPUT, 'size-'));
  const entry = join(root, 'entry.js');
  const lines = Object.entries(imports).map(([from, names]) => `import {${names}} from '${from}';`);
  await writeFile(entry, `${lines.join('\n')}\nuse(${Object.values(imports).flat()});`);
  try {
    const built = await build({
      root,
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      resolve: { conditions: ['module', 'browser', condition] },
      build: {
        write: false,
        // Library mode leaves out Vite's preload helper, which an application pays for only once.
        lib: { entry, formats: ['es'] },
        rolldownOptions: {
          external: [/^vue$/, /^@angular\//, /^rxjs/],
          preserveEntrySignatures: false,
          output: { minify: true, comments: false },
        },
      },
    });
    const [{ output }] = built as [Rolldown.RolldownOutput];
    return output.filter((file) => file.type === 'chunk');
  } finally {
    await rm(root, { recursive: true });
  }
}
