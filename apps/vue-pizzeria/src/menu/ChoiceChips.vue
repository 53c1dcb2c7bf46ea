<script setup lang="ts" generic="T extends string">
defineProps<{ legend: string; options: readonly T[] }>();
const model = defineModel<T>({ required: true });
</script>

<template>
  <fieldset class="chips">
    <legend>{{ legend }}</legend>
    <label v-for="option in options" :key="option">
      <input v-model="model" type="radio" :name="legend" :value="option" />
      {{ option }}
    </label>
  </fieldset>
</template>
