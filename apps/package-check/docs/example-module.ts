import type { CodeBlock } from '../support/code-blocks.ts';

/** A line of a module, and the line of the page that it came from. */
export interface SourceLine {
  text: string;
  line: number;
}

const IMPORTS = /^import\s[^;]*;/gm;

function splitImports(lines: SourceLine[]): [imports: SourceLine[], rest: SourceLine[]] {
  const code = lines.map(({ text }) => text).join('\n');
  const rest = code.replace(IMPORTS, (found) => found.replace(/[^\n]/g, '')).split('\n');
  const isImport = ({ text }: SourceLine, index: number): boolean => text !== rest[index];
  return [lines.filter(isImport), lines.filter((line, index) => !isImport(line, index))];
}

/**
 * A block as a module of its own. What a `<!-- given … -->` comment before it holds goes first, or
 * around it if one line there is `...`.
 */
export function exampleModule({ language, code, given, line }: CodeBlock): SourceLine[] {
  const hidden = (text: string): SourceLine => ({ text, line: line - 1 });
  const shown = code.split('\n').map((text, index) => ({ text, line: line + index }));
  const context = given.split('\n').map(hidden);

  if (language === 'vue') {
    const script = shown.findIndex(({ text }) => text.startsWith('<script'));
    if (script >= 0) return shown.toSpliced(script + 1, 0, ...context);
    return [hidden('<script setup lang="ts">'), ...context, hidden('</script>'), ...shown];
  }

  const slot = context.findIndex(({ text }) => text.trim() === '...');
  if (slot < 0) return [...context, ...shown];
  const [imports, rest] = splitImports(shown);
  return [...imports, ...context.toSpliced(slot, 1, ...rest)];
}
