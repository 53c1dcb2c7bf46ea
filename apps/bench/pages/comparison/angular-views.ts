import {
  Component,
  createComponent,
  declareExperimentalWebMcpTool,
  inject,
  InjectionToken,
  provideExperimentalWebMcpTools,
  signal,
  type ApplicationConfig,
  type Type,
} from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import {
  provideRouter,
  Router,
  RouterOutlet,
  withAutoCleanupInjectors,
  type Route,
  type RouterFeatures,
} from '@angular/router';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { provideWebMCPRouteTools } from 'webmcp-adapters/angular/router';
import { mapValues } from '../collections';
import { ANGULAR, BUILT_IN } from '../labels';
import type { PlainTool } from '../subjects/subject';
import { isOffered, tool, type Behaviour } from './behaviour';

type Providers = ApplicationConfig['providers'];

interface Api {
  inComponent(tool: PlainTool): unknown;
  onRoute(tools: PlainTool[]): Providers;
}

const apis: Record<string, Api> = {
  [BUILT_IN]: {
    inComponent: declareExperimentalWebMcpTool,
    onRoute: (tools) => [provideExperimentalWebMcpTools(tools)],
  },
  [ANGULAR]: { inComponent: injectWebMCPTool, onRoute: provideWebMCPRouteTools },
};

const API = new InjectionToken<Api>('API under test');

@Component({ selector: 'bench-panel', template: '' })
class Panel {
  constructor() {
    inject(API).inComponent(tool());
  }
}

@Component({
  imports: [Panel],
  template: `
    @if (showsFirst()) {
      <bench-panel />
    }
    @if (!showsFirst()) {
      <bench-panel />
    }
  `,
})
class Siblings {
  readonly showsFirst = signal(false);
}

@Component({ imports: [RouterOutlet], template: '<router-outlet />' })
class Shell {}

@Component({ template: '' })
class Page {}

async function start<Root>(root: Type<Root>, providers: Providers) {
  const app = await createApplication({ providers });
  const hostElement = document.body.appendChild(document.createElement('div'));
  const component = createComponent(root, { hostElement, environmentInjector: app.injector });
  app.attachView(component.hostView);
  await app.whenStable();
  return { app, root: component.instance };
}

const withEach = (run: (api: Api) => Promise<string>): Behaviour =>
  mapValues(apis, (api) => () => run(api));

/** Starts on a page without tools. The function navigates, and tells whether the tool is on offer. */
async function routed(api: Api, route: Route, ...features: RouterFeatures[]) {
  const routes = [
    { path: 'home', component: Page },
    { path: 'orders', component: Page, providers: api.onRoute([tool()]), ...route },
  ];
  const { app } = await start(Shell, [provideRouter(routes, ...features)]);
  const visit = async (url: string): Promise<boolean> => {
    await app.injector.get(Router).navigateByUrl(url);
    await app.whenStable();
    return isOffered();
  };
  await visit('/home');
  return visit;
}

const leaving = (...features: RouterFeatures[]): Behaviour =>
  withEach(async (api) => {
    const visit = await routed(api, {}, ...features);
    if (!(await visit('/orders'))) return 'never offered';
    return (await visit('/home')) ? 'its tools stay' : 'its tools leave';
  });

export const angularViews: Record<string, Behaviour> = {
  'Two sibling `@if`s with the same tool swap': withEach(async (api) => {
    const { app, root } = await start(Siblings, [{ provide: API, useValue: api }]);
    if (!(await isOffered())) return 'never offered';
    root.showsFirst.set(true);
    await app.whenStable();
    return (await isOffered()) ? 'the tool is there' : 'no tool is left';
  }),
  'A route is left': leaving(),
  'A route is left, with `withAutoCleanupInjectors()`': leaving(withAutoCleanupInjectors()),
  '`canActivate` refuses a route, with the same option': withEach(async (api) => {
    const visit = await routed(api, { canActivate: [() => false] }, withAutoCleanupInjectors());
    return (await visit('/orders')) ? 'its tools are offered' : 'not offered';
  }),
};
