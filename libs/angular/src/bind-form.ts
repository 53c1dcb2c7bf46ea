import { afterEveryRender, inject, NgZone, signal } from '@angular/core';
import type { Pipeline, ToolOptions } from '#core';
import { createFormEntry, type FormOptions, type FormReader } from '#core/forms';
import type { Outline } from '#core/forms/call';
import type { AnyTool } from 'webmcp-adapters';
import { bindTool } from './bind-tool.js';
import type { WebMCPToolRef } from './tool-ref.js';

/** The options of any tool, and those of a form. */
export interface WebMCPFormOptions<Model> extends ToolOptions<Model>, FormOptions<Model> {}

/** Ties a form tool to the current injector and view. */
export function bindForm(
  options: object,
  reader: Omit<FormReader, 'track' | 'invalidate'>,
  load: (outline: () => Outline) => Promise<Pipeline>,
): WebMCPToolRef {
  const zone = inject(NgZone);
  const version = signal(0);
  const tracked = {
    ...reader,
    track: version,
    invalidate: (): void => version.update((n) => n + 1),
  };
  return bindTool(options as AnyTool, {
    createEntry(host) {
      // Outside the zone, so that its listener and timer cause no change detection.
      const entry = zone.runOutsideAngular(() => createFormEntry(host, tracked, load));
      // No signal tells of a `<select>`'s options, or of anything in a reactive form.
      afterEveryRender({ read: () => entry.sync() });
      return entry;
    },
  });
}
