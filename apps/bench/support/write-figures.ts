import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './paths.ts';

const PAGE = join(ROOT, 'docs/performance.md');

/** Replaces what stands between `<!-- figures: name -->` and the next `<!-- end -->`. */
export async function writeFigures(figures: Record<string, string>): Promise<void> {
  let page = await readFile(PAGE, 'utf8');
  for (const [name, text] of Object.entries(figures)) {
    const marked = new RegExp(`(<!-- figures: ${name} -->).*?(<!-- end -->)`, 's');
    if (!marked.test(page)) throw Error(`${PAGE} has no place marked for "${name}".`);
    page = page.replace(marked, (_, start, end) => `${start}\n\n${text}\n\n${end}`);
  }
  await writeFile(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
