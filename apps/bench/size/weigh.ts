import { gzipSync } from 'node:zlib';
import type { Chunk } from './bundle.ts';

/** Gzipped bytes, each file compressed by itself as a server would. */
export interface Weight {
  upFront: number;
  later: number;
}

/** `loads` picks, by source file, the dynamic imports of the up-front code that the subject runs. */
export function weigh(chunks: Chunk[], loads = /./): Weight {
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
  const loaded = lazy.filter((chunk) => loads.test(chunk.facadeModuleId ?? chunk.name));
  if (lazy.length && !loaded.length) throw Error(`No lazy chunk matches ${loads}.`);
  const later = reachable(loaded, (chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  return {
    upFront: gzipped(upFront),
    later: gzipped(later.filter((chunk) => !upFront.includes(chunk))),
  };
}

function gzipped(chunks: Chunk[]): number {
  return chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);
}
