<script setup lang="ts">
import { useRouter } from 'vue-router';
import { useAccount } from './account';

const account = useAccount();
const router = useRouter();

async function signIn(): Promise<void> {
  account.signedIn = true;
  await router.replace('/orders');
}
</script>

<template>
  <div class="card stack">
    <h1>Sign in</h1>
    <p>Your orders, and the tools that let an agent work with them, are behind this door.</p>
    <p><button type="button" class="primary" @click="signIn">Use the demo account</button></p>
  </div>
</template>
