// Usage: main.ts <file>, a JSON array of `{ name, description, inputSchema }`.
// Registers each tool in Chromium, calls it with valid and broken input, and compares with Ajv.
import { chromium, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { chromiumArgs, chromiumPath } from '../../../tools/chromium.mjs';
import type { Answer, Definition } from '../pages/corpus.ts';
import { openBundled } from '../support/open-bundled.ts';
import { samplesOf, variantsOf } from './inputs.ts';
import { createOracle } from './oracle.ts';

const counts = { registered: 0, accepted: 0, refused: 0, repaired: 0 };
const problems: string[] = [];
const disagreements = new Set<string>();

async function check(
  page: Page,
  { name, description, inputSchema = {} }: Definition,
): Promise<void> {
  const oracle = createOracle(inputSchema);
  const valid = samplesOf(inputSchema).filter((input) => !oracle.objections(input).length);
  const fullest = valid.toSorted((a, b) => Object.keys(b).length - Object.keys(a).length)[0];
  if (!fullest) return void problems.push(`${name}: no valid input could be generated`);
  const inputs = [...valid, ...variantsOf(fullest)];

  const call = (strict: boolean): Promise<Answer[] | string> =>
    page.evaluate(
      (text) => corpus.tryTool(...(JSON.parse(text) as Parameters<typeof corpus.tryTool>)),
      JSON.stringify([{ name, description, inputSchema }, inputs, strict]),
    );
  const [strict, lenient] = [await call(true), await call(false)];
  if (typeof strict === 'string' || typeof lenient === 'string')
    return void problems.push(`${name}: ${strict}`);
  counts.registered++;

  function expectValid(input: unknown): void {
    const [objection] = oracle.objections(input);
    const excuse = objection && oracle.excuse(input);
    if (excuse) disagreements.add(`${name}: ${excuse}`);
    else if (objection)
      problems.push(`${name} ran with ${JSON.stringify(input)}, but ${objection}`);
  }

  inputs.forEach((input, index) => {
    const [verdict, repair] = [strict[index]!, lenient[index]!];
    if ('got' in repair) expectValid(repair.got);
    if ('got' in verdict) {
      counts.accepted++;
      expectValid(verdict.got);
    } else if (oracle.objections(input).length) counts['got' in repair ? 'repaired' : 'refused']++;
    else problems.push(`${name} refused ${JSON.stringify(input)}: ${verdict.refusal}`);
  });
}

if (!process.argv[2]) throw Error('Name a file of tool definitions.');
const definitions: Definition[] = JSON.parse(await readFile(process.argv[2], 'utf8'));
const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumArgs });
try {
  const page = await browser.newPage();
  await openBundled(page, 'corpus.ts');
  for (const definition of definitions) {
    const { name, description } = definition;
    if (!description)
      console.log(`${name} lacks the description that Chromium requires; it gets its name as one.`);
    await check(page, { ...definition, description: description || name });
  }
} finally {
  await browser.close();
}

console.log(
  `${counts.registered} of ${definitions.length} tools registered. Of their inputs, ` +
    `${counts.accepted} were accepted, ${counts.repaired} repaired and ${counts.refused} refused.`,
);
for (const disagreement of disagreements)
  console.log(`Differs from Ajv on purpose: ${disagreement}`);
for (const problem of problems) console.error(`✗ ${problem}`);
process.exitCode = problems.length ? 1 : 0;
