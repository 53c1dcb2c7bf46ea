import { Component, inject, input, ViewContainerRef } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { describeLifecycle } from '@workspace/contracts';
import { injectWebMCPTool, provideWebMCP } from 'webmcp-adapters/angular';

@Component({ template: '{{ tool.status() }}' })
class Holder {
  definition = input.required();
  tool = injectWebMCPTool(() => this.definition());
}

@Component({ template: '' })
class Page {
  container = inject(ViewContainerRef);
}

describeLifecycle((options) => {
  TestBed.configureTestingModule({ providers: [provideWebMCP(options)] });
  const { container } = TestBed.createComponent(Page).componentInstance;
  return (initial) => {
    const holder = container.createComponent(Holder);
    const { execute, ...signals } = holder.instance.tool;
    holder.setInput('definition', initial);
    return {
      state: () => Object.fromEntries(Object.entries(signals).map(([key, read]) => [key, read()])),
      update: (next) => holder.setInput('definition', next),
      execute,
      unmount: () => holder.destroy(),
    };
  };
});
