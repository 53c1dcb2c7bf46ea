<script setup lang="ts">
import { formatPrice, type Order } from '@workspace/pizzeria';
import { shallowRef } from 'vue';
import { useCart } from '../cart/cart';
import CheckoutForm from './CheckoutForm.vue';

const cart = useCart();
const placed = shallowRef<Order>();
</script>

<template>
  <div class="stack">
    <h1>Checkout</h1>
    <div aria-live="polite">
      <p v-if="cart.summary.count" class="muted">
        Nothing is charged in this sample. Try the coupon WELCOME10.
      </p>
      <div v-else-if="placed" class="card stack tight">
        <h2>Order {{ placed.id }} is in the oven</h2>
        <p>{{ placed.items }}, for {{ formatPrice(placed.total) }}.</p>
        <p><RouterLink to="/orders">See your orders</RouterLink></p>
      </div>
      <p v-else class="card">
        Your cart is empty. <RouterLink to="/">Pick a pizza</RouterLink> first.
      </p>
    </div>
    <!-- The form's tools come and go with it. -->
    <CheckoutForm v-if="cart.summary.count" @placed="placed = $event" />
  </div>
</template>
