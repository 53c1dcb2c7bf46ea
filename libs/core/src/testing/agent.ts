import { executeTool, listTools } from '../browser/agent-side.js';
import type { ListedTool } from '../browser/listed-tool.js';
import { registryOf } from '../registration/registry.js';
import { nextTask } from './next-task.js';

/** Rendering, registering and the browser's answer take a task each. */
const QUIET_TASKS = 4;
const MAX_TASKS = 200;

/** Lists and calls tools, each time after the page has stopped changing them. */
export interface Agent {
  /** The tools on offer, in order of name. */
  tools(): Promise<ListedTool[]>;
  /** Resolves to the parsed result or failure. Rejects if there is no such tool, or on cancel. */
  call(name: string, input?: object, options?: { signal?: AbortSignal }): Promise<unknown>;
}

export function createAgent(document: Document): Agent {
  const context = document.modelContext!;
  const isLoadingForm = (): boolean =>
    [...registryOf(document).entries].some(
      ({ state, offer }) => state.status === 'registering' && !offer,
    );

  async function tools(): Promise<ListedTool[]> {
    let quietTasks = 0;
    const onChange = (): number => (quietTasks = 0);
    context.addEventListener('toolchange', onChange);
    for (let tasks = 0; tasks < MAX_TASKS && quietTasks++ < QUIET_TASKS; tasks++) {
      await nextTask();
      for (; isLoadingForm(); quietTasks = 0) await nextTask();
    }
    context.removeEventListener('toolchange', onChange);
    return listTools(context);
  }

  return {
    tools,
    async call(name, input = {}, { signal } = {}) {
      const listed = await tools();
      const tool = listed.find((candidate) => candidate.name === name);
      if (tool) return executeTool(context, tool, input, signal);
      const names = listed.map((other) => other.name).join(', ') || 'none';
      throw Error(`No tool is named "${name}". On offer: ${names}.`);
    },
  };
}
