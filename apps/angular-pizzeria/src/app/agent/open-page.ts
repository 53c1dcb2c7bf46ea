import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { openPageTool, PAGE_PATHS, signInRequired } from '@workspace/pizzeria';
import { defineTool } from 'webmcp-adapters/angular';

export const openPage = defineTool({
  ...openPageTool,
  execute: async ({ page }) => {
    const router = inject(Router);
    await router.navigateByUrl(PAGE_PATHS[page]);
    if (router.url === '/sign-in') throw signInRequired();
    return { page };
  },
});
