import vue from '@vitejs/plugin-vue';
import { join } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [vue()],
  resolve: {
    alias: { '@workspace/pizzeria': join(import.meta.dirname, '../../libs/pizzeria/src') },
  },
  // By default every Vite project in the workspace would share, and invalidate, one cache.
  cacheDir: 'tmp/vite',
  clearScreen: false,
  server: { port: 4300, strictPort: true },
});
