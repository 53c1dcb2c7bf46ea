import { enqueueQuestion, type Question } from '@workspace/pizzeria';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';

/** Questions for the person, asked one at a time. */
export const useConfirmations = defineStore('confirmations', () => {
  const queue = shallowRef<readonly Question[]>([]);
  const current = computed(() => queue.value[0]);

  function ask(title: string, message: string, signal?: AbortSignal): Promise<boolean> {
    const question = { title, message, signal };
    return enqueueQuestion((change) => (queue.value = change(queue.value)), question);
  }

  return { queue, current, ask };
});
