import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { run } from './run.ts';
import { ROOT } from './workspace.ts';

/** A folder with this major release of Node and its npm: one that is here, else conda-forge's. */
export async function nodeFolder(major: number): Promise<string> {
  const prefix = join(ROOT, 'tmp', `node-${major}`);
  const fetched = join(prefix, 'bin');
  for (const folder of [
    dirname(process.execPath),
    ...process.env['PATH']!.split(delimiter),
    fetched,
  ]) {
    if (!['node', 'npm'].every((program) => existsSync(join(folder, program)))) continue;
    const version = await run(ROOT, [join(folder, 'node'), '--version']);
    if (version.startsWith(`v${major}.`)) return folder;
  }
  const create = ['micromamba', 'create', '-y', '-q', '-p', prefix, '-c', 'conda-forge'];
  await run(ROOT, [...create, `nodejs=${major}`]).catch((cause: unknown) => {
    throw Error(`Put Node ${major} on PATH, or install micromamba to have it fetched.`, { cause });
  });
  return fetched;
}
