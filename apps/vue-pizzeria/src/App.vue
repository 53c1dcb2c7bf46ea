<script setup lang="ts">
import AgentStatusPill from './agent/AgentStatusPill.vue';
import ConfirmDialog from './agent/ConfirmDialog.vue';
import { useCart } from './cart/cart';
import CartPanel from './cart/CartPanel.vue';

const cart = useCart();
</script>

<template>
  <header class="site-header">
    <p class="brand">Forno Piccolo <small>Vue</small></p>
    <nav aria-label="Pages">
      <RouterLink to="/">Menu</RouterLink>
      <RouterLink to="/checkout">Checkout ({{ cart.summary.count }})</RouterLink>
      <RouterLink to="/orders">Orders</RouterLink>
    </nav>
    <AgentStatusPill :registration="cart.registration" />
  </header>
  <div class="site-body">
    <main>
      <!-- The menu keeps its half-built pizza while away. Its tools are withdrawn all the same. -->
      <RouterView v-slot="{ Component }">
        <KeepAlive include="MenuPage"><component :is="Component" /></KeepAlive>
      </RouterView>
    </main>
    <aside aria-label="Cart"><CartPanel /></aside>
  </div>
  <ConfirmDialog />
</template>
