<script setup lang="ts">
import { formatPrice, MAX_QUANTITY } from '@workspace/pizzeria';
import { useCart } from './cart';

const cart = useCart();
</script>

<template>
  <div class="card stack" :class="{ 'agent-at-work': cart.agentAtWork }">
    <h2>Your cart</h2>
    <template v-if="cart.summary.count">
      <ul class="stack">
        <li v-for="line in cart.lines" :key="line.id" class="cart-line stack tight">
          <div>
            <h3>{{ line.name }}, {{ line.size }}</h3>
            <p class="muted">{{ line.ingredients }}</p>
          </div>
          <div class="row spread">
            <div class="row">
              <button
                type="button"
                class="round"
                :aria-label="`One fewer ${line.name}`"
                @click="cart.setQuantity(line.id, line.quantity - 1)"
              >
                −
              </button>
              <span>{{ line.quantity }}</span>
              <button
                type="button"
                class="round"
                :aria-label="`One more ${line.name}`"
                :disabled="line.quantity >= MAX_QUANTITY"
                @click="cart.setQuantity(line.id, line.quantity + 1)"
              >
                +
              </button>
            </div>
            <span class="price">{{ formatPrice(line.unitPrice * line.quantity) }}</span>
          </div>
        </li>
      </ul>
      <p class="row spread" aria-live="polite">
        Subtotal <span class="price">{{ formatPrice(cart.summary.subtotal) }}</span>
      </p>
      <RouterLink class="button" to="/checkout">Go to checkout</RouterLink>
    </template>
    <p v-else class="muted">Nothing here yet. Add a pizza, or ask your agent to.</p>
  </div>
</template>
