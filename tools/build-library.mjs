// Compiles one library into dist/, without leftovers from files that no longer exist.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const library = process.argv[2];
rmSync(`dist/${library}`, { recursive: true, force: true });
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '-p', `libs/${library}/tsconfig.build.json`],
  { stdio: 'inherit' },
);
