import { onToolWaiting } from '#dev';
import {
  modelContextOf,
  registerInBrowser,
  type BrowserRegistration,
} from '../browser/model-context.js';
import type { CallRecord } from '../call/call-record.js';
import type { Descriptor } from '../definition/publish.js';
import type { ToolEntry } from './entry.js';

/** What a tool wants the browser to show. */
export interface Offer {
  descriptor: Descriptor;
  exposedTo: readonly string[] | undefined;
  override: boolean | undefined;
  /** Equal for offers that look the same to the browser. */
  content: string;
}

/** Decides which tool owns each name in a document, and keeps the browser in step. */
export interface Registry {
  readonly entries: Set<ToolEntry>;
  /** Told of every change to an entry, and given every call. */
  readonly watchers: Set<(call?: CallRecord) => void>;
  /** Takes note of the entry's current offer, or that it has none, at the end of this tick. */
  schedule(entry: ToolEntry): void;
}

interface Slot {
  /** In order of arrival. */
  claimants: Set<ToolEntry>;
  shown?: BrowserRegistration & { owner: ToolEntry; content: string; accepted?: boolean };
}

function createRegistry(document: Document): Registry {
  const slots = new Map<string, Slot>();
  const changedEntries = new Set<ToolEntry>();
  const changedNames = new Set<string>();
  let scheduled = false;

  function flushSoon(): void {
    if (!scheduled) void Promise.resolve().then(flush);
    scheduled = true;
  }

  function flush(): void {
    scheduled = false;
    changedEntries.forEach(moveClaim);
    changedEntries.clear();
    const names = [...changedNames];
    changedNames.clear();
    names.forEach(reconcile);
  }

  function moveClaim(entry: ToolEntry): void {
    const before = entry.claim;
    const name = (entry.claim = entry.offer && `${entry.offer.descriptor.name}`);
    if (before !== undefined && before !== name) {
      slots.get(before)!.claimants.delete(entry);
      changedNames.add(before);
    }
    if (name !== undefined) {
      if (!slots.has(name)) slots.set(name, { claimants: new Set() });
      slots.get(name)!.claimants.add(entry);
      changedNames.add(name);
    }
  }

  function reconcile(name: string): void {
    const slot = slots.get(name);
    if (!slot) return;
    const claimants = [...slot.claimants];
    // A listener changed one of them during this flush; the next one comes back to this name.
    if (claimants.some((entry) => changedEntries.has(entry))) return;

    const owner = claimants.findLast((entry) => entry.offer!.override) ?? claimants[0];
    const offer = owner?.offer;
    const isCurrent = (): boolean =>
      slot.shown?.owner === owner &&
      slot.shown?.content === offer?.content &&
      slot.shown?.context === modelContextOf(document);

    if (!isCurrent() && !slot.shown?.isPinned()) {
      slot.shown?.withdraw();
      slot.shown = offer && show(name, slot, owner, offer);
    }
    if (!owner && !slot.shown) slots.delete(name);

    const status = isCurrent() && slot.shown?.accepted ? 'registered' : 'registering';
    for (const entry of claimants) {
      if (entry !== owner) onToolWaiting(entry);
      if (entry.offer) entry.setStatus(entry === owner ? status : 'waiting');
    }
  }

  function show(name: string, slot: Slot, owner: ToolEntry, offer: Offer): Slot['shown'] {
    const { descriptor, exposedTo, content } = offer;
    const revisit = (): void => {
      changedNames.add(name);
      flushSoon();
    };
    const shown: NonNullable<Slot['shown']> = Object.assign(
      registerInBrowser(document, descriptor, exposedTo, {
        call: (input, signal) => owner.call(input, signal, name),
        accepted(): void {
          shown.accepted = true;
          owner.prepare();
          revisit();
        },
        refused(reason): void {
          if (slot.shown === shown) slot.shown = undefined;
          if (owner.offer?.content === content) owner.fail(reason);
          revisit();
        },
        unpinned: revisit,
      }),
      { owner, content },
    );
    return shown;
  }

  return {
    entries: new Set(),
    watchers: new Set(),
    schedule(entry): void {
      changedEntries.add(entry);
      flushSoon();
    },
  };
}

/** The document's one registry, shared by every copy of this library in the page. */
export function registryOf(document: Document): Registry {
  const holder = document as unknown as Record<symbol, Registry | undefined>;
  return (holder[Symbol.for('webmcp-adapters.registry')] ??= createRegistry(document));
}
