// Fails if the package is over a budget or ships unused code. `--write` updates the docs' table.
import { parseArgs } from 'node:util';
import { writeFigures } from '../support/write-figures.ts';
import { checkBudgets } from './budgets.ts';
import { checkUnusedCode } from './unused-code.ts';

const { values } = parseArgs({ options: { write: { type: 'boolean' } } });

const budgets = await checkBudgets();
const unused = await checkUnusedCode();
console.log(`${budgets.table}\n\n${unused.summary}`);
if (values.write) await writeFigures({ size: budgets.table });

for (const problem of [...budgets.problems, ...unused.problems]) {
  console.error(`✗ ${problem}`);
  process.exitCode = 1;
}
