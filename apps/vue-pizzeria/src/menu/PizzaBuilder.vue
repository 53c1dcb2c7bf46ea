<script setup lang="ts">
import {
  addBuiltPizzaTool,
  buildPizzaTool,
  changePizza,
  CHEESES,
  formatPrice,
  MAX_TOPPINGS,
  PLAIN_PIZZA,
  priceOf,
  SAUCES,
  SIZES,
  TOPPINGS,
} from '@workspace/pizzeria';
import { computed, reactive } from 'vue';
import { useWebMCP } from 'webmcp-adapters/vue';
import { useCart } from '../cart/cart';
import ChoiceChips from './ChoiceChips.vue';
import PizzaPicture from './PizzaPicture.vue';

const cart = useCart();
const pizza = reactive({ ...PLAIN_PIZZA });
const price = computed(() => priceOf(pizza, pizza.size));

const { isExecuting } = useWebMCP({
  ...buildPizzaTool,
  execute: (change) => {
    Object.assign(pizza, changePizza(pizza, change));
    return { ...pizza, price: price.value };
  },
});

useWebMCP({ ...addBuiltPizzaTool, execute: ({ quantity }) => cart.add(pizza, quantity) });
</script>

<template>
  <section
    class="card builder"
    :class="{ 'agent-at-work': isExecuting }"
    aria-labelledby="builder-title"
  >
    <div class="builder-picture" :data-size="pizza.size"><PizzaPicture :recipe="pizza" /></div>
    <div class="stack tight">
      <h2 id="builder-title">Build your own</h2>
      <div class="row">
        <ChoiceChips v-model="pizza.size" legend="Size" :options="SIZES" />
        <ChoiceChips v-model="pizza.sauce" legend="Sauce" :options="SAUCES" />
        <ChoiceChips v-model="pizza.cheese" legend="Cheese" :options="CHEESES" />
      </div>
      <fieldset class="chips">
        <legend>Toppings, up to {{ MAX_TOPPINGS }}</legend>
        <label v-for="topping in TOPPINGS" :key="topping">
          <input
            v-model="pizza.toppings"
            type="checkbox"
            :value="topping"
            :disabled="pizza.toppings.length >= MAX_TOPPINGS && !pizza.toppings.includes(topping)"
          />
          {{ topping }}
        </label>
      </fieldset>
      <div class="row end">
        <span class="price">{{ formatPrice(price) }}</span>
        <button
          type="button"
          class="primary"
          :disabled="!cart.canAdd(pizza)"
          @click="cart.add(pizza)"
        >
          Add to cart
        </button>
      </div>
    </div>
  </section>
</template>
