import { valueAt } from '../call/paths.js';
import type { ControlFinder } from '../port.js';
import { SECRET_CONTROL } from './secrets.js';

/** The elements that match, among these roots and inside them. */
export function selectWithin<Found extends Element>(
  roots: readonly Element[],
  selector: string,
): Found[] {
  const found = roots.flatMap((root) => [
    ...(root.matches(selector) ? [root] : []),
    ...root.querySelectorAll(selector),
  ]);
  return [...new Set(found)] as Found[];
}

/** Finds controls whose `name` or `id` is a field's path, for forms that do not know their elements. */
export function namedControls(roots: readonly Element[], model: unknown): ControlFinder {
  const byPath = new Map<string, HTMLInputElement[]>();
  const groups = new Set<string>();
  const secrets = new Map<unknown, Element[]>();
  for (const element of selectWithin<HTMLInputElement>(roots, 'input,select,textarea')) {
    const path = element.name || element.id;
    if (!byPath.get(path)?.push(element)) byPath.set(path, [element]);
    const steps = path.split('.');
    groups.add(steps.slice(0, -1).join('.'));
    if (element.matches(SECRET_CONTROL) && valueAt(model, steps) === undefined) {
      // A secret control that names no field is recognised by its last name or its content.
      for (const clue of [steps.pop(), element.value]) if (clue) secrets.set(clue, [element]);
    }
  }
  return (path, value) => {
    const dotted = path.join('.');
    // A group whose fields have controls is not what a search box of the same name holds.
    const named = (path.length && !groups.has(dotted) && byPath.get(dotted)) || [];
    const isSure = named.length < 2 || named.every(({ type }) => /radio|checkbox/.test(type));
    if (!isSure) return [[], named.filter((element) => element.matches(SECRET_CONTROL))];
    return [named, named.length ? [] : (secrets.get(path.at(-1)) ?? secrets.get(value) ?? [])];
  };
}
