import type { Outline } from '../forms/outline/outline.js';
import type { ToolEntry } from '../registration/entry.js';

const PATIENCE_MS = 2000;

/** Waiting is normal while two views swap, so only a wait that lasts is worth a warning. */
export function warnIfWaitLasts(entry: ToolEntry): void {
  const timer = setTimeout(() => {
    entry.watchers.delete(endWithWait);
    // Being overridden is a wait that the application asked for.
    const name = entry.offer?.descriptor.name;
    const offers = [...entry.registry!.entries].map((other) => other.offer);
    if (offers.some((offer) => offer?.override && offer.descriptor.name === name)) return;
    console.warn(
      `[webmcp-adapters] The tool "${name}" is waiting, because another tool has that name. ` +
        'Give each its own name, register one tool that takes an id, or set `override: true`.',
    );
  }, PATIENCE_MS);

  function endWithWait(): void {
    if (entry.state.status === 'waiting') return;
    clearTimeout(timer);
    entry.watchers.delete(endWithWait);
  }
  entry.watchers.add(endWithWait);
}

const warnedPaths = new WeakMap<object, Set<string>>();

export function warnOfFieldsLeftOut(form: object, node: Outline): void {
  for (const child of node.children?.values() ?? []) warnOfFieldsLeftOut(form, child);
  // An empty list cannot have controls, and a select may still be waiting for its options.
  const isWanted = node.isAllowed || (node.isList && !node.isLocked && node.hint.offer !== false);
  const showsType =
    node.schema || node.children?.size || node.row?.schema || node.row?.children?.size;
  const isLeftOut = node.isPicked || (!showsType && node.elements[0]?.localName !== 'select');
  if (!isWanted || !isLeftOut) return;

  const paths = warnedPaths.get(form) ?? new Set();
  if (paths.has(node.pattern)) return;
  warnedPaths.set(form, paths.add(node.pattern));
  const reason = node.isPicked
    ? 'its control picks a whole object. List the objects as `enum` in a `schema` hint'
    : 'neither its value nor a control shows its type. Give it a `schema` hint';
  console.warn(
    `[webmcp-adapters] The form field "${node.pattern}" is not offered to agents, because ` +
      `${reason}, or set \`offer: false\`.`,
  );
}
