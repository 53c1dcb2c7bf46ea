import { gzipSync } from 'node:zlib';
import type { Chunk } from './bundle.ts';

/** Gzipped bytes, each file compressed by itself as a server would. */
export interface Weight {
  upFront: number;
  later: number;
}

/** `skips` matches the source file of a dynamic import that the subject holds but never runs. */
export function weigh(chunks: Chunk[], skips?: RegExp): Weight {
  const named = (files: string[]): Chunk[] =>
    chunks.filter((chunk) => files.includes(chunk.fileName));

  function reachable(roots: Chunk[], follow: (chunk: Chunk) => string[]): Chunk[] {
    const found = new Set(roots);
    for (const chunk of found) for (const next of named(follow(chunk))) found.add(next);
    return [...found];
  }

  const entries = chunks.filter((chunk) => chunk.isEntry);
  const upFront = reachable(entries, (chunk) => chunk.imports);
  const lazy = named(upFront.flatMap((chunk) => chunk.dynamicImports));
  const loaded = lazy.filter((chunk) => !skips?.test(chunk.facadeModuleId ?? ''));
  const later = reachable(loaded, (chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  return {
    upFront: gzipped(upFront),
    later: gzipped(later.filter((chunk) => !upFront.includes(chunk))),
  };
}

function gzipped(chunks: Chunk[]): number {
  return chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);
}
