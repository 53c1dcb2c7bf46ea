import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { remark } from 'remark';
import { ROOT } from './workspace.ts';

export interface CodeBlock {
  language: string;
  code: string;
  /** Of its first line of code. */
  line: number;
  /** The nearest one above it. */
  heading: string;
  /** From a first line such as `// cart.ts` or `<!-- Cart.vue -->`. */
  fileName?: string;
  /** The code in a `<!-- given … -->` comment right before it. */
  given: string;
}

type Node = ReturnType<typeof remark.parse>['children'][number];

const flatten = (node: Node): Node[] =>
  'children' in node ? [node, ...node.children.flatMap(flatten)] : [node];

/** The fenced blocks of a Markdown page, whose path is from the workspace's root. */
export function codeBlocksOf(page: string): CodeBlock[] {
  const nodes = remark.parse(readFileSync(join(ROOT, page), 'utf8')).children.flatMap(flatten);
  return nodes.flatMap((node, index) => {
    if (node.type !== 'code') return [];
    const heading = nodes.slice(0, index).findLast((other) => other.type === 'heading');
    const before = nodes[index - 1];
    const comment = before?.type === 'html' ? before.value : '';
    return {
      language: node.lang ?? '',
      code: node.value,
      line: node.position!.start.line + 1,
      heading: heading?.children.map((part) => ('value' in part ? part.value : '')).join('') ?? '',
      fileName: /^(?:\/\/|<!--) (\w[\w./-]*\.\w+)(?: -->)?\n/.exec(node.value)?.[1],
      given: /^<!--\s*given\s([^]*)-->$/.exec(comment.trim())?.[1] ?? '',
    };
  });
}
