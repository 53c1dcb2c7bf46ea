<script setup lang="ts">
import { agentStatus } from '@workspace/pizzeria';
import { computed } from 'vue';
import { useAgentActivity } from './agent-activity';

const { registration } = defineProps<{ registration: string }>();

const activity = useAgentActivity();
const status = computed(() => agentStatus(registration, activity.running, activity.last));
</script>

<template>
  <p class="agent-status" role="status" aria-label="Agent" :data-kind="status.kind">
    {{ status.text }}
  </p>
</template>
