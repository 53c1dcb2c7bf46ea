import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEV_PORTS, type Sample } from './ports.ts';
import { expect, test as base } from './test.ts';

const root = join(import.meta.dirname, '../../..');

const COMMANDS: Record<Sample, (host: string, port: number) => string[]> = {
  angular: (host, port) => ['architect.mjs', 'serve', JSON.stringify({ host, port })],
  vue: (host, port) => [
    join(root, 'node_modules/vite/bin/vite.js'),
    `--host=${host}`,
    `--port=${port}`,
  ],
};

interface DevServer {
  url: string;
  /** Replaces text in a source file of the copy being served. */
  edit(file: string, from: string, to: string): Promise<void>;
}

/** Runs a sample's development server on a copy, so that tests can edit its source. */
export const test = base.extend<object, { devServer: DevServer }>({
  devServer: [
    async ({ sample }, use, { parallelIndex }) => {
      // As deep in the workspace as the original, so its relative paths still hold.
      const copy = join(root, 'tmp', `e2e-${sample}-${parallelIndex}`);
      await rm(copy, { recursive: true, force: true });
      await cp(join(root, 'apps', `${sample}-pizzeria`), copy, {
        recursive: true,
        filter: (path) => !/[\\/](dist|tmp|\.angular|project\.json)$/.test(path),
      });

      const port = DEV_PORTS[sample] + parallelIndex;
      const url = `http://127.0.0.1:${port}`;
      const server = spawn(process.execPath, COMMANDS[sample]('127.0.0.1', port), {
        cwd: copy,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      const exited = once(server, 'exit');

      async function edit(file: string, from: string, to: string): Promise<void> {
        const source = await readFile(join(copy, file), 'utf8');
        expect(source).toContain(from);
        await writeFile(join(copy, file), source.replace(from, to));
      }

      try {
        await expect(async () => expect((await fetch(url)).ok).toBe(true)).toPass({
          timeout: 150_000,
        });
        await use({ url, edit });
      } finally {
        server.kill();
        await exited;
        await rm(copy, { recursive: true, force: true });
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ devServer }, use) => use(devServer.url),
});
