import '@angular/compiler';
import { Component, inject, Injectable, signal, type ApplicationConfig } from '@angular/core';
import { provideClientHydration } from '@angular/platform-browser';
import { injectWebMCPClient, injectWebMCPTool, provideWebMCP } from 'webmcp-adapters/angular';

@Injectable({ providedIn: 'root' })
class Counter {
  readonly count = signal(0);
  readonly tool = injectWebMCPTool({
    name: 'count',
    description: 'Counts.',
    execute: (): number => (this.count.update((count) => count + 1), this.count()),
  });
}

@Component({
  selector: 'app-root',
  template: `<main>
    <p>
      {{ own.status() }} {{ counter.tool.status() }} {{ client.tools().length }}
      {{ counter.count() }}
    </p>
    @if (own.isSupported()) {
      <b>Ready</b>
    } @else {
      <i>By hand</i>
    }
  </main>`,
})
export class Root {
  readonly counter = inject(Counter);
  readonly own = injectWebMCPTool({ name: 'own', description: 'Is.', execute() {} });
  readonly client = injectWebMCPClient();
}

export const createConfig = (): ApplicationConfig => ({
  providers: [
    provideClientHydration(),
    provideWebMCP({ tools: [{ name: 'app', description: 'Is.', execute() {} }] }),
  ],
});
