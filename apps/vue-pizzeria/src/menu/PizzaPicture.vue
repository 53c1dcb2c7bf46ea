<script setup lang="ts">
import { ingredientsOf, layersOf, type Recipe } from '@workspace/pizzeria';

defineProps<{ recipe: Recipe }>();
</script>

<template>
  <svg
    class="pizza"
    viewBox="-100 -100 200 200"
    role="img"
    :aria-label="`Pizza with ${ingredientsOf(recipe)}`"
  >
    <g v-for="layer in layersOf(recipe)" :key="layer.id" :data-layer="layer.id">
      <path v-for="(shape, index) in layer.shapes" :key="index" v-bind="shape" />
    </g>
  </svg>
</template>
