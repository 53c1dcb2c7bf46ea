import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { injectWebMCPTool, provideWebMCP } from 'webmcp-adapters/angular';

@Component({ selector: 'app-root', template: '<output>{{ add.status() }}: {{ total() }}</output>' })
export class App {
  readonly total = signal(0);
  readonly add = injectWebMCPTool({
    name: 'add',
    description: 'Adds to the total.',
    inputSchema: {
      type: 'object',
      properties: { amount: { type: 'integer', minimum: 1 } },
      required: ['amount'],
    },
    execute: ({ amount }) => {
      // @ts-expect-error The type comes from the schema, so it is not `any`.
      void (amount satisfies string);
      this.total.update((total) => total + amount);
      return { total: this.total };
    },
  });
}

void bootstrapApplication(App, { providers: [provideWebMCP()] });
