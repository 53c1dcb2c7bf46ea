import { browser, listed, toolNames } from '../agent';
import type { PlainTool } from '../subjects/subject';
import { settled } from '../waiting';

/** Tries one situation in a new page, by subject, and puts what happened into the docs' words. */
export type Behaviour = Record<string, () => Promise<string>>;

export const tool = (parts: Partial<PlainTool> = {}): PlainTool => ({
  name: 'act',
  description: 'Acts.',
  execute: () => ({ done: true }),
  ...parts,
});

export const code = (value: unknown): string => `\`${JSON.stringify(value)}\``;

export async function isOffered(name = 'act'): Promise<boolean> {
  await settled();
  return (await toolNames()).includes(name);
}

/** The reply's text or, if the call rejects, the error's name. */
export async function attempt(input = {}, signal?: AbortSignal): Promise<string> {
  return browser
    .executeTool(await listed('act'), input, { signal })
    .catch((error: Error) => error.name);
}

/** Collects the names of unhandled rejections, and of errors that a framework logs in their place. */
export function watchErrors(): { unhandled: string[]; logged: string[] } {
  const errors = { unhandled: [] as string[], logged: [] as string[] };
  addEventListener('unhandledrejection', ({ reason }) => errors.unhandled.push(reason.name));
  console.error = (...parts: unknown[]) => errors.logged.push(parts.join(' '));
  return errors;
}
