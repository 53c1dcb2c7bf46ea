import type { ControlFinder } from '../port.js';
import { SECRET_CONTROL } from './secrets.js';

/**
 * Finds controls by name, for form libraries that do not say which element shows a field. `pathOf`
 * gives the dotted path that an element's attributes spell.
 */
export function namedControls(
  root: Element | null | undefined,
  pathOf: (element: HTMLInputElement) => string,
): ControlFinder {
  const byPath = new Map<string, HTMLInputElement[]>();
  const secrets = new Map<unknown, Element[]>();
  for (const element of root?.querySelectorAll<HTMLInputElement>(
    'input,select,textarea,[formcontrolname]',
  ) ?? []) {
    const path = pathOf(element);
    if (!byPath.get(path)?.push(element)) byPath.set(path, [element]);
    if (element.matches(SECRET_CONTROL)) {
      // A secret control is recognised by its last name or its content, too.
      for (const clue of [path.split('.').pop(), element.value])
        if (clue) secrets.set(clue, [element]);
    }
  }
  return (path, value) => {
    const named = (path.length && byPath.get(path.join('.'))) || [];
    const isSure = named.length < 2 || named.every(({ type }) => /radio|checkbox/.test(type));
    return [isSure ? named : [], secrets.get(path.at(-1)) ?? secrets.get(value) ?? []];
  };
}
