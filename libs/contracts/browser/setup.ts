import { vi } from 'vitest';

if (!document.modelContext) throw Error('This browser has no WebMCP.');
const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)[1]);

globalThis.jest = vi;
globalThis.runtimeUnderTest ??= { name: `Chromium ${version}`, isCurrent: version >= 155 };
