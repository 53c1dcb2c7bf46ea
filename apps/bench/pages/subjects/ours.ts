import { createToolRuntime } from 'webmcp-adapters';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { useWebMCP } from 'webmcp-adapters/vue';
import { ANGULAR, CORE, VUE } from '../labels';
import { mountAngular } from './angular-app';
import type { Subject } from './subject';
import { mountVue } from './vue-app';

export const ours: Record<string, Subject> = {
  [CORE]: {
    mount(tools) {
      const runtime = createToolRuntime();
      for (const tool of tools) runtime.register(tool);
      return runtime.dispose;
    },
    read: JSON.parse,
  },
  [ANGULAR]: {
    mount: (tools) => mountAngular(() => tools.map((tool) => injectWebMCPTool(tool))),
    read: JSON.parse,
  },
  [VUE]: {
    mount: (tools) => mountVue(() => tools.map((tool) => useWebMCP(tool))),
    read: JSON.parse,
  },
};
