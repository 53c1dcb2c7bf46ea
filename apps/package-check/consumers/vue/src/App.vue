<script setup lang="ts">
import { ref } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';

const total = ref(0);
const { status } = useWebMCP({
  name: 'add',
  description: 'Adds to the total.',
  inputSchema: {
    type: 'object',
    properties: { amount: { type: 'integer', minimum: 1 } },
    required: ['amount'],
  },
  execute: ({ amount }) => {
    // @ts-expect-error The type comes from the schema, so it is not `any`.
    void (amount satisfies string);
    total.value += amount;
    return { total };
  },
});
</script>

<template>
  <output>{{ status }}: {{ total }}</output>
</template>
