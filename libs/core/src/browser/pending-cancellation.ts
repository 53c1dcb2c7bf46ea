import type { WebMCP } from 'webmcp-types';
import { modelContextOf } from './model-context.js';

/**
 * Resolves once a cancellation that was sent along with a call has reached the call's signal.
 *
 * Chromium 156 starts a tool even if its caller aborted in the same tick, and aborts the signal
 * some tasks later. Waiting for tasks or timers loses that race now and then. The browser answers
 * in order, though, so this asks it the cheapest question there is: to run a tool that is not there.
 */
export async function pendingCancellation(document: Document): Promise<void> {
  const window = document.defaultView;
  const absent = {
    name: 'webmcp-adapters.absent',
    description: '-',
    origin: window?.origin,
    window,
  };
  try {
    await modelContextOf(document)?.executeTool(absent as unknown as WebMCP.Tool, {});
  } catch {
    // The refusal is the answer.
  }
}
