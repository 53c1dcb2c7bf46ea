<script setup lang="ts">
import {
  alreadyTracking,
  DELIVERY_STEPS,
  deliveryStatus,
  followDelivery,
  stoppedByPerson,
  trackDeliveryDescription,
  trackDeliveryTool,
  type Order,
} from '@workspace/pizzeria';
import { onUnmounted, shallowRef } from 'vue';
import { ToolError, useWebMCP } from 'webmcp-adapters/vue';

const { order } = defineProps<{ order: Order }>();
const emit = defineEmits<{ progressed: [change: Partial<Order>] }>();

const tracking = shallowRef<AbortController>();

const { isExecuting } = useWebMCP({
  ...trackDeliveryTool,
  description: () => trackDeliveryDescription(order.id),
  execute: async (_, { signal }) => {
    await track(signal);
    return { orderId: order.id, status: 'delivered' };
  },
});

onUnmounted(() => tracking.value?.abort(stoppedByPerson()));

async function toggle(): Promise<void> {
  if (tracking.value) return tracking.value.abort(stoppedByPerson());
  try {
    await track();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
  }
}

async function track(...signals: AbortSignal[]): Promise<void> {
  if (tracking.value) throw alreadyTracking();
  tracking.value = new AbortController();
  try {
    const signal = AbortSignal.any([tracking.value.signal, ...signals]);
    await followDelivery(order, (change) => emit('progressed', change), signal);
  } finally {
    tracking.value = undefined;
  }
}
</script>

<template>
  <div class="tracker" :class="{ 'agent-at-work': isExecuting }">
    <div class="row spread">
      <p aria-live="polite">{{ deliveryStatus(order) }}</p>
      <button v-if="order.status !== 'delivered'" type="button" @click="toggle">
        {{ tracking ? 'Stop tracking' : 'Track delivery' }}
      </button>
    </div>
    <progress aria-label="Delivery" :max="DELIVERY_STEPS.length" :value="order.progress" />
  </div>
</template>
