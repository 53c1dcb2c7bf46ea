<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { useTemplateRef, watchPostEffect } from 'vue';
import { useConfirmations } from './confirmations';

const { current: question } = storeToRefs(useConfirmations());
const dialog = useTemplateRef('dialog');

// Reopening for each question resets the focus and has it announced.
watchPostEffect(() => {
  dialog.value?.close();
  if (question.value) dialog.value?.showModal();
});
</script>

<template>
  <dialog
    ref="dialog"
    role="alertdialog"
    aria-labelledby="confirm-title"
    aria-describedby="confirm-message"
    @cancel="question?.answer(false)"
  >
    <div v-if="question" class="stack">
      <h2 id="confirm-title">{{ question.title }}</h2>
      <p id="confirm-message">{{ question.message }}</p>
      <div class="row end">
        <!-- "No" comes first and so takes the focus: a stray Enter agrees to nothing. -->
        <button type="button" @click="question.answer(false)">No</button>
        <button type="button" class="primary" @click="question.answer(true)">Yes</button>
      </div>
    </div>
  </dialog>
</template>
