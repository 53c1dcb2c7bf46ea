import { Component, Directive, input, signal } from '@angular/core';
import { agent, names, registrations, tool, until, useAgent } from '@workspace/contracts';
import { injectWebMCPClient, injectWebMCPTool } from 'webmcp-adapters/angular';
import { show } from './show.js';

useAgent();

@Directive({ selector: '[says]' })
class Says {
  says = input.required<string>();
  tool = injectWebMCPTool(() =>
    tool({ description: `Says ${this.says()}.`, execute: () => this.says() }),
  );
}

it('keeps a name through swaps of sibling @ifs, in both directions', async () => {
  @Component({
    imports: [Says],
    template: `@if (shown() === 'a') {
        <p says="a"></p>
      }
      @if (shown() === 'b') {
        <p says="b"></p>
      }`,
  })
  class Page {
    shown = signal('a');
  }
  const { page } = show(Page);
  for (const shown of ['a', 'b', 'a']) {
    page.shown.set(shown);
    expect(await agent.call('act')).toBe(shown);
  }
});

it('follows a required input, and registers once for a burst of changes', async () => {
  @Component({ imports: [Says], template: `<p [says]="word()"></p>` })
  class Page {
    word = signal('first');
  }
  const { page } = show(Page);
  expect(await agent.tools()).toMatchObject([{ description: 'Says first.' }]);
  for (let n = 1; n <= 1000; n++) page.word.set(`${n}`);
  expect(await agent.tools()).toMatchObject([{ description: 'Says 1000.' }]);
  expect(registrations).toHaveBeenCalledTimes(2);
});

it('offers projected content only while it is shown', async () => {
  @Component({
    selector: 'app-tab',
    template: `@if (open()) {
      <ng-content />
    }`,
  })
  class Tab {
    open = input(false);
  }
  @Component({
    imports: [Says, Tab],
    template: `<app-tab [open]="open()"><p says="a"></p></app-tab>`,
  })
  class Page {
    open = signal(false);
  }
  const { page } = show(Page);
  for (const open of [false, true, false]) {
    page.open.set(open);
    expect(await names()).toEqual(open ? ['act'] : []);
  }
});

it('shows the effects of a call before the agent has its result, and reads signals in it', async () => {
  @Component({
    template: '{{ count() }} {{ plain }} {{ tool.callCount() }} {{ tool.isExecuting() }}',
  })
  class Page {
    count = signal(0);
    plain = 'before';
    tool = injectWebMCPTool(
      tool({
        execute: () => {
          this.count.set(1);
          this.plain = 'after';
          return { rows: [signal({ count: this.count })] };
        },
      }),
    );
  }
  const { element } = show(Page);
  expect(await agent.call('act')).toEqual({ rows: [{ count: 1 }] });
  expect(element.textContent).toBe('1 after 1 false');
});

it('delivers the result of a tool that closes its own dialog', async () => {
  const open = signal(true);
  @Component({ selector: 'app-dialog', template: 'Open' })
  class Dialog {
    tool = injectWebMCPTool(
      tool({
        async execute(_, { signal }) {
          open.set(false);
          await until(() => expect(element.textContent).toBe(''));
          return { aborted: signal.aborted };
        },
      }),
    );
  }
  @Component({ imports: [Dialog], template: '@if (open()) {<app-dialog />}' })
  class Page {
    open = open;
  }
  const { element } = show(Page);
  expect(await agent.call('act')).toEqual({ aborted: false });
  expect(await names()).toEqual([]);
});

it('shows the client as signals, until its component ends', async () => {
  @Component({
    imports: [Says],
    template: `<p says="hello"></p>
      @for (tool of client.tools(); track tool.name) {
        {{ tool.name }}
      }`,
  })
  class Page {
    client = injectWebMCPClient();
  }
  const { page, element, fixture } = show(Page);
  await until(() => expect(element.textContent.trim()).toBe('act'));
  expect([page.client.isSupported(), await page.client.call('act')]).toEqual([true, 'hello']);
  fixture.destroy();
  await expect(page.client.call('act')).rejects.toThrow('Cannot call');
});
