<script setup lang="ts">
import MenuList from './MenuList.vue';
import PizzaBuilder from './PizzaBuilder.vue';
</script>

<template>
  <div class="stack">
    <h1 class="visually-hidden">Menu</h1>
    <PizzaBuilder />
    <MenuList />
  </div>
</template>
