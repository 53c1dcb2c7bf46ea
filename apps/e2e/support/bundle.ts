import { build, type BuildOptions } from 'esbuild';
import { basename, join } from 'node:path';

export const HTML =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script><body>';

/** Bundles a file in pages/ with the built package. Resolves to its scripts, by URL path. */
export async function bundle(
  page: string,
  options: BuildOptions = {},
): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: { page: join(import.meta.dirname, '../pages', page) },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: '/',
    // Without the workspace's aliases, which lead to the source.
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    ...options,
    write: false,
  });
  return new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
}
