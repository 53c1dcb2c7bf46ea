import {
  Component,
  createEnvironmentInjector,
  EnvironmentInjector,
  ErrorHandler,
  inject,
  Injectable,
  InjectionToken,
  signal,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { createApplication } from '@angular/platform-browser';
import { agent, names, tool, useAgent } from '@workspace/contracts';
import { injectWebMCPTool, provideWebMCP } from 'webmcp-adapters/angular';
import { show } from './show.js';

useAgent();

const WORD = new InjectionToken<string>('word');
const childInjector = (...providers) =>
  createEnvironmentInjector(providers, TestBed.inject(EnvironmentInjector));

it('starts every callback in the injection context', async () => {
  const seen = [];
  const note = (place) => seen.push(`${place} ${inject(WORD)}`) > 0;
  @Component({ template: '', providers: [{ provide: WORD, useValue: 'own' }] })
  class Page {
    tool = injectWebMCPTool(
      tool({
        confirm: true,
        enabled: () => inject(WORD) === 'own',
        execute: () => note('execute'),
      }),
    );
  }
  const middleware = [async (_, next) => (note('middleware'), await null, next())];
  show(Page, provideWebMCP({ middleware, onConfirm: () => note('onConfirm') }));
  await agent.call('act');
  expect(seen).toEqual(['middleware own', 'onConfirm own', 'execute own']);
});

it("ties a service's tool to its injector, not to the component that first used it", async () => {
  @Injectable({ providedIn: 'root' })
  class Cart {
    tool = injectWebMCPTool(tool());
  }
  @Component({ template: '' })
  class Page {
    cart = inject(Cart);
  }
  show(Page).fixture.destroy();
  expect(await agent.call('act')).toBe('done');
  TestBed.resetTestingModule();
  expect(await names()).toEqual([]);
});

it('takes an injector, needs no provider, and follows a signal as enabled', async () => {
  const [injector, enabled] = [childInjector(), signal(false)];
  const { status } = injectWebMCPTool(tool({ enabled }), { injector });
  expect([await names(), status()]).toEqual([[], 'disabled']);
  enabled.set(true);
  expect([await names(), status()]).toEqual([['act'], 'registered']);
  injector.destroy();
  expect(await names()).toEqual([]);
});

it('takes an enabled that is undefined as false', async () => {
  injectWebMCPTool(() => tool({ enabled: undefined }), { injector: childInjector() });
  expect(await names()).toEqual([]);
});

it('lets no tool of a nested provider slip past the outer one', async () => {
  const order = [];
  const step = (name) => (_, next) => (order.push(name), next());
  const onConfirm = () => (order.push('asked'), false);
  TestBed.configureTestingModule({
    providers: [provideWebMCP({ middleware: [step('outer')], onConfirm })],
  });
  const tools = [tool({ annotations: { consequentialHint: true } })];
  const injector = childInjector(provideWebMCP({ middleware: [step('inner')], tools }));
  expect(await agent.call('act')).toMatchObject({ code: 'declined' });
  expect(order).toEqual(['outer', 'inner', 'asked']);
  injector.destroy();
});

it('renders on when a definition throws, and tells the ErrorHandler', async () => {
  const handleError = jest.fn();
  @Component({ template: '{{ tool.status() }}' })
  class Page {
    order = signal(null);
    tool = injectWebMCPTool(() => tool({ description: `Cancels ${this.order().id}.` }));
  }
  const { page, element } = show(Page, { provide: ErrorHandler, useValue: { handleError } });
  await names();
  expect([element.textContent, handleError.mock.calls.length]).toEqual(['error', 1]);
  page.order.set({ id: 1 });
  expect(await names()).toEqual(['act']);
});

it('works in a service that the ErrorHandler depends on', async () => {
  @Injectable({ providedIn: 'root' })
  class Log {
    tool = injectWebMCPTool(tool());
  }
  const useFactory = () => ({ log: inject(Log), handleError() {} });
  const app = await createApplication({ providers: [{ provide: ErrorHandler, useFactory }] });
  app.tick();
  expect(await names()).toEqual(['act']);
  app.destroy();
});
