import { createConfig, Root } from './angular-app.ts';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideServerRendering, renderApplication } from '@angular/platform-server';

export async function render(): Promise<string> {
  const providers = [...createConfig().providers, provideServerRendering()];
  const page = await renderApplication(
    (context) => bootstrapApplication(Root, { providers }, context),
    {
      document: '<app-root></app-root>',
    },
  );
  return /<body>(.*)<\/body>/s.exec(page)![1]!;
}
