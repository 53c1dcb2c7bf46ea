<script setup lang="ts">
import {
  DIETS,
  formatPrice,
  pizzaFromMenu,
  searchMenu,
  searchMenuTool,
  type Diet,
} from '@workspace/pizzeria';
import { computed, ref } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { useCart } from '../cart/cart';
import PizzaPicture from './PizzaPicture.vue';

const cart = useCart();
const query = ref('');
const diet = ref<Diet>('any');
const found = computed(() => searchMenu(query.value, diet.value));

const { isExecuting } = useWebMCP({
  ...searchMenuTool,
  execute: (input) => {
    query.value = input.query;
    diet.value = input.diet;
    return { pizzas: found.value };
  },
});
</script>

<template>
  <section class="stack" aria-labelledby="menu-title">
    <div class="toolbar">
      <h2 id="menu-title">From the oven</h2>
      <input v-model="query" type="search" aria-label="Search the menu" placeholder="Search" />
      <select v-model="diet" aria-label="Diet">
        <option v-for="option in DIETS" :key="option" :value="option">
          {{ option === 'any' ? 'any diet' : option }}
        </option>
      </select>
    </div>
    <ul class="menu" :class="{ 'agent-at-work': isExecuting }">
      <li v-for="item in found" :key="item.name" class="card">
        <PizzaPicture aria-hidden="true" :recipe="pizzaFromMenu(item.name)" />
        <div class="stack">
          <div class="row spread">
            <h3>{{ item.name }}</h3>
            <span v-if="item.diet" class="badge">{{ item.diet }}</span>
          </div>
          <p class="muted">{{ item.ingredients }}</p>
          <div class="row spread">
            <span class="price">{{ formatPrice(item.price) }}</span>
            <button
              type="button"
              :aria-label="`Add ${item.name}`"
              :disabled="!cart.canAdd(pizzaFromMenu(item.name))"
              @click="cart.add(pizzaFromMenu(item.name))"
            >
              Add
            </button>
          </div>
        </div>
      </li>
    </ul>
    <p class="muted" aria-live="polite">Pizzas found: {{ found.length }}</p>
  </section>
</template>
