import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { times as repeat } from '../pages/collections.ts';
import { ANGULAR, BARE, BUILT_IN, CORE, VUE } from '../pages/labels.ts';
import { OUTPUT, ROOT } from '../support/paths.ts';
import { table } from '../support/table.ts';
import { ms, times } from './format.ts';
import { createRounds } from './rounds.ts';

const TOOLS = 200;
const ROUNDS = 3;

/** Each makes `offer` its way of offering a tool. VueUse infers nothing from a schema. */
const PRELUDES: Record<string, string> = {
  [BARE]: `import 'webmcp-types';\ndeclare const offer: WebMCP.ModelContext['registerTool'];`,
  [BUILT_IN]: `import { declareExperimentalWebMcpTool as offer } from '@angular/core';`,
  [CORE]: `import { defineTool as offer } from 'webmcp-adapters';`,
  [ANGULAR]: `import { injectWebMCPTool as offer } from 'webmcp-adapters/angular';`,
  [VUE]: `import { useWebMCP as offer } from 'webmcp-adapters/vue';`,
};

/** It compiles only if the input's type was inferred: neither `unknown` nor `any` would. */
const tool = (id: number): string => `
offer({
  name: 'tool_${id}',
  description: 'Searches collection ${id}.',
  inputSchema: {
    type: 'object',
    properties: {
      query${id}: { type: 'string', minLength: 1 },
      limit: { type: 'integer', maximum: ${id + 10}, default: 10 },
      sort: { enum: ['newest', 'price', 'rank${id}'] },
      rows: {
        type: 'array',
        items: { type: 'object', properties: { id${id}: { type: 'number' } }, required: ['id${id}'] },
      },
    },
    required: ['query${id}', 'rows'],
  },
  execute(input) {
    // @ts-expect-error A string has no such method.
    input.query${id}.toFixed();
    return input.rows.map((row) => row.id${id} + (input.limit ?? 0) + (input.sort?.length ?? 0));
  },
});`;

async function check(label: string): Promise<{ time: number; instantiations: string }> {
  const folder = join(OUTPUT, 'types');
  const config = { extends: join(ROOT, 'tsconfig.base.json'), compilerOptions: { paths: {} } };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'tsconfig.json'), JSON.stringify(config));
  await writeFile(join(folder, 'tools.ts'), PRELUDES[label] + repeat(TOOLS, tool).join(''));

  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const args = [tsc, '-p', folder, '--noEmit', '--extendedDiagnostics'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const read = (name: string): number => Number(stdout.match(`${name}: +([\\d.]+)`)![1]);
  return {
    time: read('Check time') * 1000,
    instantiations: read('Instantiations').toLocaleString('en'),
  };
}

export async function typeCheckerTable(): Promise<string> {
  const instantiations: Record<string, string> = {};
  const rounds = createRounds(Object.keys(PRELUDES));
  await rounds.run(ROUNDS, async (label) => {
    const result = await check(label);
    instantiations[label] = result.instantiations;
    return result.time;
  });
  const medians = rounds.medians();
  return table(
    ['', `Check time, ${TOOLS} tools`, 'Type instantiations'],
    Object.entries(medians).map(([label, time]) => [
      label,
      label === BARE ? ms(time) : `${ms(time)} (${times(time / medians[BARE]!)})`,
      instantiations[label]!,
    ]),
  );
}
