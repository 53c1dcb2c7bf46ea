import { afterEveryRender, signal } from '@angular/core';
import type { ToolOptions } from '#core';
import { createFormEntry, type FormLoader, type FormOptions } from '#core/forms';
import type { AnyTool } from 'webmcp-adapters';
import { bindTool } from './bind-tool.js';
import type { WebMCPToolRef } from './tool-ref.js';

/** The options of any tool, and those of a form. */
export interface WebMCPFormOptions<Model> extends ToolOptions<Model>, FormOptions<Model> {}

/** Ties a form tool to the current injector and view. */
export function bindForm(options: object, load: FormLoader): WebMCPToolRef {
  const revision = signal(0);
  const invalidate = (): void => revision.update((count) => count + 1);
  return bindTool(options as AnyTool, {
    createEntry(host) {
      const entry = createFormEntry(host, { track: revision, invalidate }, load);
      // No signal tells of a `<select>`'s options, or of a reactive form's validators. So the form
      // is looked at after every render, unless the tool's effect has just done that.
      let hasLooked = false;
      afterEveryRender({
        read(): void {
          if (!hasLooked) entry.sync();
          hasLooked = false;
        },
      });
      function sync(): void {
        hasLooked = true;
        entry.sync();
      }
      return Object.assign(Object.create(entry), { sync });
    },
  });
}
