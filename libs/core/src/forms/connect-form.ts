import { onFormPublished } from '#dev';
import { modelContextOf } from '../browser/model-context.js';
import { createFormPipeline } from './call/form-pipeline.js';
import type { ConnectForm } from './form-entry.js';
import type { FormOptions } from './options.js';
import { createOutliner, type Outline } from './outline/outline.js';
import type { FormPort } from './port.js';

/** How long after a keystroke the published schema catches up. Calls always see the form as it is. */
const TYPING_PAUSE_MS = 150;

export function connectForm(port: FormPort): ConnectForm {
  return (entry, invalidate) => {
    const { document } = entry.host;
    const outliner = createOutliner(port);
    const outline = (): Outline => outliner((entry.host.read() as FormOptions<unknown>).fields);
    let typing: ReturnType<typeof setTimeout> | undefined;

    function endTyping(): void {
      clearTimeout(typing);
      if (typing) invalidate();
      typing = undefined;
    }

    function onInput(event: Event): void {
      // Choosing an option or ticking a box has no `inputType`.
      if (!(event as InputEvent).inputType || !entry.offer) return endTyping();
      clearTimeout(typing);
      typing = setTimeout(endTyping, TYPING_PAUSE_MS);
    }
    document?.addEventListener('input', onInput, true);

    return {
      ...createFormPipeline(port, outline),
      schema(): object | undefined {
        const root = outline();
        onFormPublished(port, root);
        return root.schema;
      },
      canWait(): boolean {
        try {
          return Boolean(typing && entry.offer && !entry.state.isExecuting && entry.current());
        } catch {
          return false;
        }
      },
      observe(): void {
        try {
          // A password must be noticed even if it is shown before the tool is enabled.
          if (modelContextOf(document)) outline();
        } catch {
          // The form cannot be read yet, and says so if that lasts until it is offered.
        }
      },
      disconnect(): void {
        document?.removeEventListener('input', onInput, true);
        clearTimeout(typing);
      },
    };
  };
}
