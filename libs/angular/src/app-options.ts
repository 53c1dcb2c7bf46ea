import { InjectionToken } from '@angular/core';
import type { AppOptions } from 'webmcp-adapters';

/** The options of every `provideWebMCP` that an injector can see, outermost first. */
export const APP_OPTIONS = new InjectionToken<readonly AppOptions[]>('WebMCP options');
