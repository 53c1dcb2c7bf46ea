<script setup lang="ts">
import { useId } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; error?: string; hint?: string }>();
const model = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <input
      :id
      v-model="model"
      autocomplete="off"
      v-bind="$attrs"
      :aria-invalid="!!error"
      :aria-describedby="`${id}-message`"
    />
    <p :id="`${id}-message`" :class="error ? 'field-error' : 'muted'" aria-live="polite">
      {{ error ?? hint }}
    </p>
  </div>
</template>
