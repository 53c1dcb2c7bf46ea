import { openPageTool, PAGE_PATHS, signInRequired } from '@workspace/pizzeria';
import { defineTool } from 'webmcp-adapters/vue';
import { router } from '../router';

export const openPage = defineTool({
  ...openPageTool,
  execute: async ({ page }) => {
    await router.push(PAGE_PATHS[page]);
    if (router.currentRoute.value.path === '/sign-in') throw signInRequired();
    return { page };
  },
});
