import type { ToolEntry } from '../registration/entry.js';

/** For each tool, the version of every module that was running when it was made. */
const origins = new WeakMap<ToolEntry, Map<string, number>>();

export function noteOrigin(entry: ToolEntry): void {
  // Vite marks a reloaded module with the time of the edit.
  const frames =
    Error().stack?.matchAll(/(https?:\/\/\S+?)(?:\?(?:\S*&)?t=(\d+)\S*?|\?\S*?)?:\d+:\d+/g) ?? [];
  origins.set(entry, new Map([...frames].map(([, url, time]) => [url!, Number(time ?? 0)])));
}

/**
 * Hot reload runs a module or a Pinia store again without ending the old one, whose tool would keep
 * its name, and its old code, for good.
 */
export function retireOlderVersions(entry: ToolEntry): void {
  const reloaded = [...(origins.get(entry) ?? [])].filter(([, time]) => time);
  if (!reloaded.length) return;
  for (const other of entry.registry!.entries) {
    const isOlder = reloaded.some(([url, time]) => time > (origins.get(other)?.get(url) ?? time));
    if (isOlder && other.offer?.descriptor.name === entry.offer?.descriptor.name) other.dispose();
  }
}
