import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nodeFolder } from '../support/node-release.ts';
import { scratch } from '../support/pack.ts';
import { run } from '../support/run.ts';
import { entries, manifest, ROOT } from '../support/workspace.ts';

const SCRIPT = `
  import { createToolRuntime } from 'webmcp-adapters';
  const tool = createToolRuntime().register({
    name: 'double',
    description: 'Doubles a number.',
    inputSchema: { type: 'object', properties: { n: { type: 'number' } } },
    execute: ({ n }) => n + n,
  });
  console.log(parseInt(process.versions.node), await tool.execute({ n: '21' }));
`;

test.describe.configure({ mode: 'parallel' });

for (const major of [20, 24]) {
  test(`the last commit installs from a git URL on Node ${major}`, async () => {
    const node = await nodeFolder(major);
    const folder = scratch(`git-${major}`);
    await mkdir(folder);
    await writeFile(join(folder, 'package.json'), '{}');

    await run(folder, ['npm', 'install', `git+${pathToFileURL(ROOT)}`], node);

    const installed = join(folder, 'node_modules', manifest.name);
    const targets = entries.flatMap(({ code, types }) => [code, types]);
    expect(targets.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
    const output = await run(folder, ['node', '--input-type=module', '--eval', SCRIPT], node);
    expect(output.trim()).toBe(`${major} 42`);
  });
}
