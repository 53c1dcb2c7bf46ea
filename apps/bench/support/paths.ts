import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

/** Inside the workspace, so that files written there can import the package by its name. */
export const OUTPUT = join(ROOT, 'tmp/bench');
