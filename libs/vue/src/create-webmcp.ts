import { effectScope, inject, type Plugin } from 'vue';
import type { ToolList } from '#core';
import type { AppOptions } from 'webmcp-adapters';
import { bindTool, type ReactiveTool } from './bind-tool.js';
import { INSTALLATIONS, installationsIn } from './installation.js';

/**
 * A plugin that sets the options for all tools, and offers `tools` until the app is unmounted.
 *
 * @example
 * app.use(createWebMCP({ tools: [searchProducts], onConfirm }));
 */
export function createWebMCP<const Schemas extends readonly unknown[]>(
  options: AppOptions & { tools?: ToolList<Schemas> } = {},
): Plugin<[]> {
  return (app) =>
    app.runWithContext(() => {
      const installation = { app, options };
      const inApp = inject(INSTALLATIONS, []);
      if (inApp.push(installation) === 1) app.provide(INSTALLATIONS, inApp);
      const inDocument = installationsIn(options.document ?? globalThis.document);
      inDocument.push(installation);

      const scope = effectScope(true);
      scope.run(() =>
        (options.tools as readonly ReactiveTool[] | undefined)?.forEach((tool) => bindTool(tool)),
      );
      app.onUnmount(() => {
        scope.stop();
        inDocument.splice(inDocument.indexOf(installation), 1);
      });
    });
}
