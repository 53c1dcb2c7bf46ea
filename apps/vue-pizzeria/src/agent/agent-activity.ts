import { defineStore } from 'pinia';
import { ref } from 'vue';

/** The calls that agents make, as app-wide middleware sees them. */
export const useAgentActivity = defineStore('agent-activity', () => {
  const running = ref<string[]>([]);
  const last = ref<string>();

  async function track<T>(tool: string, run: () => T): Promise<T> {
    running.value.push(tool);
    try {
      return await run();
    } finally {
      running.value.splice(running.value.indexOf(tool), 1);
      last.value = tool;
    }
  }

  return { running, last, track };
});
