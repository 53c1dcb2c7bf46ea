import type { ListedTool } from '../browser/listed-tool.js';

/** The one tool with this name, or from this frame with this name. Throws if there are several. */
export function findTool(
  tools: readonly ListedTool[],
  wanted: Pick<ListedTool, 'name' | 'window'> | string,
): ListedTool | undefined {
  const matches = tools.filter(({ name, window }) =>
    typeof wanted === 'string' ? name === wanted : name === wanted.name && window === wanted.window,
  );
  if (matches.length < 2) return matches[0];
  const frames = matches.map(({ origin, window }) => `${origin} (${placeOf(window)})`);
  throw Error(
    `The tool "${matches[0]!.name}" is offered by ${frames.join(' and ')}. ` +
      'Pass the one that you mean from `tools`, instead of its name.',
  );
}

/** Tells frames of one origin apart, by what even a cross-origin window reveals. */
function placeOf(window: Window): string {
  const { parent } = window;
  if (parent === window) return 'top';
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${placeOf(parent)}.frames[${siblings.indexOf(window)}]`;
}
