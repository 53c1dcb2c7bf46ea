import { mkdtemp, readdir, rename, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.ts';
import { ROOT } from './workspace.ts';

const FOLDER_VARIABLE = 'PACKAGE_CHECK_FOLDER';

/** A path in this run's folder, which is outside the checkout so that nothing resolves into it. */
export const scratch = (...path: string[]): string => join(process.env[FOLDER_VARIABLE]!, ...path);
export const tarball = (): string => scratch('package.tgz');
export const unpacked = (...path: string[]): string => scratch('package', ...path);

/** Packs the libraries as they are built, once for all tests. */
export default async function pack(): Promise<() => Promise<void>> {
  process.env[FOLDER_VARIABLE] = await mkdtemp(join(tmpdir(), 'package-check-'));
  await run(ROOT, ['npm', 'pack', '--ignore-scripts', '--pack-destination', scratch()]);
  const [packed] = await readdir(scratch());
  await rename(scratch(packed!), tarball());
  await run(scratch(), ['tar', '-xzf', tarball()]);
  // So that the unpacked declarations find the types that they import.
  await symlink(join(ROOT, 'node_modules'), unpacked('node_modules'));
  return () => rm(scratch(), { recursive: true });
}
