import {
  Component,
  createComponent,
  inject,
  InjectionToken,
  Injector,
  type ApplicationRef,
  type ComponentRef,
  type Type,
} from '@angular/core';
import { provideExperimentalWebMcpForms } from '@angular/forms/signals';
import { createApplication } from '@angular/platform-browser';
import { provideWebMCP } from 'webmcp-adapters/angular';
import type { Unmount } from './subject';

let app: ApplicationRef;

export async function startAngular(): Promise<void> {
  app = await createApplication({ providers: [provideWebMCP(), provideExperimentalWebMcpForms()] });
}

export const renderAngular = (): void => app.tick();

const SETUP = new InjectionToken<() => unknown>('setup');

/** Runs the `setup` that the component was mounted with, in the component's injection context. */
export const injectSetup = <Result>(): Result => inject(SETUP)() as Result;

export function mountComponent<Instance>(
  type: Type<Instance>,
  setup: () => unknown,
): { element: HTMLElement; unmount: Unmount } {
  const element = document.body.appendChild(document.createElement('div'));
  const component: ComponentRef<Instance> = createComponent(type, {
    hostElement: element,
    environmentInjector: app.injector,
    elementInjector: Injector.create({ providers: [{ provide: SETUP, useValue: setup }] }),
  });
  app.attachView(component.hostView);
  app.tick();
  return {
    element,
    unmount() {
      component.destroy();
      element.remove();
    },
  };
}

@Component({ template: '' })
class Empty {
  constructor() {
    injectSetup();
  }
}

export const mountAngular = (setup: () => unknown): Unmount => mountComponent(Empty, setup).unmount;
