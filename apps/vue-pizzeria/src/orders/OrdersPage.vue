<script setup lang="ts">
import {
  cancelOrderSchema,
  cancelOrderTool,
  cancelQuestion,
  findOrdersTool,
  formatDate,
  formatPrice,
  isCancellable,
  TIMEFRAMES,
} from '@workspace/pizzeria';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useWebMCP } from 'webmcp-adapters/vue';
import { useAccount } from '../account/account';
import { useConfirmations } from '../agent/confirmations';
import DeliveryTracker from './DeliveryTracker.vue';
import { useOrders } from './orders';

const account = useAccount();
const confirmations = useConfirmations();
const orders = useOrders();
const router = useRouter();

const cancellable = computed(() => orders.all.filter(isCancellable).map((order) => order.id));

useWebMCP({
  ...findOrdersTool,
  execute: ({ timeframe }) => {
    orders.timeframe = timeframe;
    return { orders: orders.shown };
  },
});

useWebMCP({
  ...cancelOrderTool,
  inputSchema: computed(() => cancelOrderSchema(cancellable.value)),
  enabled: () => cancellable.value.length > 0,
  confirm: ({ orderId }) => cancelQuestion(orderId),
  execute: ({ orderId }) => {
    orders.change(orderId, { status: 'cancelled' });
    return { orderId, status: 'cancelled' };
  },
});

async function cancel(id: string): Promise<void> {
  if (await confirmations.ask('Are you sure?', cancelQuestion(id))) {
    orders.change(id, { status: 'cancelled' });
  }
}

async function signOut(): Promise<void> {
  account.signedIn = false;
  await router.push('/');
}
</script>

<template>
  <div class="stack">
    <div class="toolbar">
      <h1>Your orders</h1>
      <button type="button" @click="signOut">Sign out</button>
    </div>
    <fieldset class="chips">
      <legend>Timeframe</legend>
      <label v-for="({ label }, id) in TIMEFRAMES" :key="id">
        <input v-model="orders.timeframe" type="radio" name="timeframe" :value="id" />
        {{ label }}
      </label>
    </fieldset>
    <ul class="stack">
      <li v-for="order in orders.shown" :key="order.id" class="card order stack tight">
        <div class="row spread">
          <h2>Order {{ order.id }}</h2>
          <span class="badge" :data-status="order.status">{{ order.status }}</span>
        </div>
        <p class="row spread">
          {{ order.items }} <span class="price">{{ formatPrice(order.total) }}</span>
        </p>
        <p class="muted">{{ formatDate(order.placedAt) }}</p>
        <p v-if="order.note" class="muted">Note: {{ order.note }}</p>
        <DeliveryTracker
          v-if="order.progress !== undefined"
          :order
          @progressed="orders.change(order.id, $event)"
        />
        <p v-if="cancellable.includes(order.id)">
          <button type="button" @click="cancel(order.id)">Cancel order {{ order.id }}</button>
        </p>
      </li>
    </ul>
  </div>
</template>
