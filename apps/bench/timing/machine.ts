import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/paths.ts';
import { table } from '../support/table.ts';

const PACKAGES = [
  '@angular/core',
  'vue',
  '@vueuse/core',
  'ajv',
  '@cfworker/json-schema',
  'typebox',
  'typescript',
  'vite',
];

function versionOf(name: string): string {
  return JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8')).version;
}

/** Call it before measuring, so that the load is that of other programs. */
export function machineTable(chromium: string): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return table(
    ['Measured', new Date().toISOString().slice(0, 10)],
    [
      [
        'Machine',
        `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${machine()}`,
      ],
      ['Load average at the start', loadavg()[0]!.toFixed(1)],
      ['Runtimes', `Chromium ${chromium} (headless), Node ${process.versions.node}`],
      ['Packages', PACKAGES.map((name) => `\`${name}\` ${versionOf(name)}`).join(', ')],
    ],
  );
}
