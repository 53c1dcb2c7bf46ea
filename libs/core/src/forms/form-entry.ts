import { modelContextOf } from '../browser/model-context.js';
import type { AnyTool } from '../definition/tool.js';
import {
  createEntry,
  type Pipeline,
  type ToolEntry,
  type ToolHost,
} from '../registration/entry.js';
import type { FormOptions } from './options.js';
import { createOutliner, type Outline } from './outline/outline.js';
import type { FormReader } from './port.js';

/** How long after a keystroke the published schema catches up. Calls always see the form as it is. */
const TYPING_PAUSE_MS = 150;

/** Makes a tool of a form. `load` gets the code for calls, and gives it a way to see the form. */
export function createFormEntry(
  host: ToolHost,
  reader: FormReader,
  load: (outline: () => Outline) => Promise<Pipeline>,
): ToolEntry {
  const { document } = host;
  const outliner = createOutliner(reader);
  const outline = (): Outline => outliner((host.read() as FormOptions<unknown>).fields);
  let schema: object | undefined;
  let typing: ReturnType<typeof setTimeout> | undefined;
  let pipeline: Pipeline | undefined;

  function endTyping(): void {
    clearTimeout(typing);
    if (typing) reader.invalidate();
    typing = undefined;
  }

  function onInput(event: Event): void {
    // Choosing an option or ticking a box has no `inputType`.
    if (!(event as InputEvent).inputType || !entry.offer) return endTyping();
    clearTimeout(typing);
    typing = setTimeout(endTyping, TYPING_PAUSE_MS);
  }

  const entry = createEntry({
    ...host,
    read: (): AnyTool => ({
      ...host.read(),
      // A getter, because most readers of a definition do not need the form described.
      get jsonSchema() {
        reader.track();
        if (!typing || entry.state.isExecuting) schema = outline().schema;
        return schema;
      },
    }),
    async loadPipeline() {
      const loaded = await load(outline);
      // The first one only: it holds the queue.
      return (pipeline ??= loaded);
    },
  });

  const { sync, dispose } = entry;
  document?.addEventListener('input', onInput, true);
  return Object.assign(entry, {
    sync(): void {
      sync();
      try {
        // A password must be noticed even if it is shown before the tool is enabled.
        if (!entry.offer && modelContextOf(document)) outline();
      } catch {
        // The form cannot be read yet.
      }
    },
    dispose(): void {
      document?.removeEventListener('input', onInput, true);
      clearTimeout(typing);
      dispose();
    },
  });
}
