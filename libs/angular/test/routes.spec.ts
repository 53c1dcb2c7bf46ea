import { provideLocationMocks } from '@angular/common/testing';
import { Component, inject, InjectionToken, makeEnvironmentProviders } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  BaseRouteReuseStrategy,
  provideRouter,
  Router,
  RouteReuseStrategy,
  RouterOutlet,
} from '@angular/router';
import { agent, deferred, names, tool, useAgent } from '@workspace/contracts';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { provideWebMCPRouteTools } from 'webmcp-adapters/angular/router';
import { show } from './show.js';

useAgent();

@Component({ imports: [RouterOutlet], template: '<router-outlet /><router-outlet name="side" />' })
class Outlets {}

const offering = (name, options = {}) => [provideWebMCPRouteTools([tool({ name, ...options })])];
const page = (path, more = {}) => ({
  path,
  component: Outlets,
  providers: offering(path),
  ...more,
});
const go = (url) => TestBed.inject(Router).navigateByUrl(url);
const namesAt = async (url) => (await go(url), names());

function start(routes, ...providers) {
  const router = provideRouter([{ path: '', pathMatch: 'full', component: Outlets }, ...routes]);
  show(Outlets, router, provideLocationMocks(), ...providers);
}

it("offers a route's tools only while it is active", async () => {
  start([page('a'), page('b')]);
  expect([
    await namesAt('/'),
    await namesAt('/a'),
    await namesAt('/b'),
    await namesAt('/a'),
    await namesAt('/'),
  ]).toEqual([[], ['a'], ['b'], ['a'], []]);
});

it('passes a name from one route to the next', async () => {
  start(
    ['a', 'b'].map((path) => page(path, { providers: offering('act', { execute: () => path }) })),
  );
  for (const path of ['a', 'b', 'a']) {
    await go(path);
    expect(await agent.call('act')).toBe(path);
  }
});

it.each(['canActivate', 'canMatch'])(
  'offers nothing while %s decides, nor after it has refused',
  async (guard) => {
    let verdict = deferred();
    start([
      page('a'),
      page('admin', { [guard]: [() => verdict.promise] }),
      { path: '**', redirectTo: 'a' },
    ]);
    await go('/a');
    const refused = go('/admin');
    expect(await names()).toEqual(['a']);
    verdict.resolve(false);
    await refused;
    expect(await names()).toEqual(['a']);

    verdict = deferred();
    verdict.resolve(true);
    expect(await namesAt('/admin')).toEqual(['admin']);
  },
);

it('covers lazy, nested and auxiliary routes', async () => {
  start([
    { path: 'lazy', providers: offering('lazy'), loadChildren: async () => [page('inner')] },
    { path: 'late', providers: offering('late'), loadComponent: async () => Outlets },
    page('outer', { children: [page('first'), page('second')] }),
    page('chat', { outlet: 'side' }),
  ]);
  expect(await namesAt('/lazy/inner')).toEqual(['inner', 'lazy']);
  expect(await namesAt('/late')).toEqual(['late']);
  expect(await namesAt('/outer/first(side:chat)')).toEqual(['chat', 'first', 'outer']);
  expect(await namesAt('/outer/second')).toEqual(['outer', 'second']);
});

it('finds providers that are wrapped, and tells apart routes that share them', async () => {
  const WORD = new InjectionToken<string>('word');
  const shared = makeEnvironmentProviders(offering('act', { execute: () => inject(WORD) }));
  start(
    ['a', 'b'].map((path) =>
      page(path, { providers: [shared, { provide: WORD, useValue: path }] }),
    ),
  );
  for (const path of ['a', 'b']) {
    await go(path);
    expect(await agent.call('act')).toBe(path);
  }
});

it('delivers the result of a tool that navigates away', async () => {
  const execute = async (_, { signal }) => [
    await inject(Router).navigateByUrl('/b'),
    signal.aborted,
  ];
  start([page('a', { providers: offering('leave', { execute }) }), page('b')]);
  await go('/a');
  expect(await agent.call('leave')).toEqual([true, false]);
  expect(await names()).toEqual(['b']);
});

it('withdraws the tools of a view that a RouteReuseStrategy has detached', async () => {
  class KeepViews extends BaseRouteReuseStrategy {
    kept = new Map();
    override shouldDetach = () => true;
    override store = (route, handle) => void this.kept.set(route.routeConfig, handle);
    override shouldAttach = (route) => Boolean(this.kept.get(route.routeConfig));
    override retrieve = (route) => this.kept.get(route.routeConfig) ?? null;
  }
  let created = 0;
  @Component({ template: '' })
  class View {
    number = ++created;
    tool = injectWebMCPTool(tool({ execute: () => this.number }));
  }
  start([page('a', { component: View }), page('b', { component: View })], {
    provide: RouteReuseStrategy,
    useValue: new KeepViews(),
  });
  for (const [path, number] of [
    ['a', 1],
    ['b', 2],
    ['a', 1],
  ]) {
    expect(await namesAt(`/${path}`)).toEqual([path, 'act'].sort());
    expect(await agent.call('act')).toBe(number);
  }
  expect(await namesAt('/')).toEqual([]);
});

it('offers the tools of a route that shows nothing, nor does its child', async () => {
  start([{ path: 'a', providers: offering('a'), children: [{ path: '', children: [] }] }]);
  expect([await namesAt('/a'), await namesAt('/')]).toEqual([['a'], []]);
});
