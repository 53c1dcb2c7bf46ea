// Imported as `#dev` under the `development` condition. Other builds get production.ts instead.
import type { ToolEntry } from '../registration/entry.js';
import { retireOlderVersions } from './hot-reload.js';
import { warnIfWaitLasts } from './warnings.js';

export { noteOrigin as onToolCreated } from './hot-reload.js';
export { warnOfFieldsLeftOut as onFormPublished } from './warnings.js';

export function onToolWaiting(entry: ToolEntry): void {
  if (entry.state.status === 'waiting') return;
  retireOlderVersions(entry);
  warnIfWaitLasts(entry);
}
