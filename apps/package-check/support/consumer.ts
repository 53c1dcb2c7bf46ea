import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeBlocksOf } from './code-blocks.ts';
import { scratch, tarball } from './pack.ts';
import { run } from './run.ts';
import { manifest } from './workspace.ts';

const VERSIONS: Record<string, string | undefined> = {
  ...manifest.devDependencies,
  '@angular/cli': manifest.devDependencies['@angular/build'],
};

/** At the workspace's version where it has one, so that a new release cannot fail this check. */
const pinned = (name: string): string => (VERSIONS[name] ? `${name}@${VERSIONS[name]}` : name);

/** An application of a user's, outside the checkout, with the tarball installed. */
export interface Consumer {
  folder: string;
  run(command: string): Promise<string>;
  has(dependency: string): boolean;
  /** Writes the files and runs the commands under these headings. Resolves to the last output. */
  follow(page: string, headings: string[]): Promise<string>;
}

export async function createConsumer(template: string, dependencies: string[]): Promise<Consumer> {
  const folder = scratch(template);
  await cp(join(import.meta.dirname, '../consumers', template), folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(folder, ['npm', 'install', tarball(), ...dependencies.map(pinned)]);

  function runLine(command: string): Promise<string> {
    const words = command.split(' ');
    return run(folder, command.startsWith('npm install') ? words.map(pinned) : words);
  }

  return {
    folder,
    run: runLine,
    has: (dependency) => existsSync(join(folder, 'node_modules', dependency)),
    async follow(page, headings) {
      const blocks = codeBlocksOf(page).filter(({ heading }) => headings.includes(heading));
      for (const { fileName, code } of blocks.filter((block) => block.fileName)) {
        const path = join(folder, fileName!);
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, code);
      }
      let output = '';
      for (const { code } of blocks.filter(({ language }) => language === 'sh')) {
        for (const command of code.split('\n')) output = await runLine(command);
      }
      return output;
    },
  };
}
