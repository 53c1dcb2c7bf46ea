import {
  inject,
  InjectionToken,
  makeEnvironmentProviders,
  provideEnvironmentInitializer,
  type EnvironmentProviders,
} from '@angular/core';
import type { ToolList } from '#core';
import type { AnyTool, AppOptions } from 'webmcp-adapters';
import { APP_OPTIONS } from './app-options.js';
import { bindTool } from './bind-tool.js';

const OWN_OPTIONS = new InjectionToken<AppOptions[]>('WebMCP provider');

/**
 * Sets the options for all tools, and offers `tools` for as long as the injector lives. A nested
 * one inherits from the outer, and its middleware runs inside the outer's.
 *
 * @example
 * export const appConfig = { providers: [provideWebMCP({ tools: [searchProducts], onConfirm })] };
 */
export function provideWebMCP<const Schemas extends readonly unknown[]>(
  options: AppOptions & { tools?: ToolList<Schemas> } = {},
): EnvironmentProviders {
  return makeEnvironmentProviders([
    { provide: OWN_OPTIONS, useValue: options, multi: true },
    {
      provide: APP_OPTIONS,
      useFactory: () => [
        ...(inject(APP_OPTIONS, { optional: true, skipSelf: true }) ?? []),
        ...inject(OWN_OPTIONS),
      ],
    },
    provideEnvironmentInitializer(() => {
      for (const tool of (options.tools ?? []) as readonly AnyTool[]) bindTool(tool);
    }),
  ]);
}
