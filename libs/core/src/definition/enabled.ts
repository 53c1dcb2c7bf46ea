import type { AnyTool } from './tool.js';

export function isEnabled(tool: AnyTool): boolean {
  // `enabled: user?.isAdmin` must not offer the tool while there is no user.
  const enabled = !('enabled' in tool) || tool.enabled;
  return !!(typeof enabled === 'function'
    ? enabled()
    : enabled && (enabled === true || enabled.value));
}
