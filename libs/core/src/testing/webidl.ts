import type { WebMCP } from 'webmcp-types';

/** A tool as Chromium keeps it. */
export interface StoredTool {
  name: string;
  title: string;
  description: string;
  schemaText: string | undefined;
  annotations: WebMCP.ToolAnnotations | undefined;
  execute: WebMCP.ToolExecuteCallback;
}

/** Chromium's check of an object that must cross to another process as JSON. */
export function toJsonText(value: unknown, what: string): string {
  if (Object(value) !== value) throw TypeError(`${what} is not an object.`);
  return JSON.stringify(value);
}

export function assertTrustworthy(origins: readonly string[] = []): void {
  for (const origin of origins) {
    const isLocal = /^http:\/\/(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)(:\d+)?(\/|$)/.test(
      origin,
    );
    if (!isLocal && !/^https:\/\/[^\s*/]+/.test(origin)) {
      throw new DOMException('Only secure origins are allowed.', 'SecurityError');
    }
  }
}

/** Checks a definition and takes a snapshot of it, as `registerTool` does. */
export function toStoredTool(tool: WebMCP.ModelContextTool): StoredTool {
  const { name, title = '', description, inputSchema, annotations, execute } = tool;
  if (name === undefined || description === undefined || typeof execute !== 'function') {
    throw TypeError('A tool needs a name, a description and an execute function.');
  }
  if (!/^[\w.-]{1,128}$/.test(name))
    throw new DOMException('Invalid tool name', 'InvalidStateError');
  if (description === '') throw new DOMException('Description is required', 'InvalidStateError');
  return {
    name,
    title,
    description: `${description}`.isWellFormed() ? description : '',
    schemaText: inputSchema === undefined ? undefined : toJsonText(inputSchema, 'inputSchema'),
    annotations: annotations && {
      consequentialHint: Boolean(annotations.consequentialHint),
      debugging: Boolean(annotations.debugging),
      readOnlyHint: Boolean(annotations.readOnlyHint),
      untrustedContentHint: Boolean(annotations.untrustedContentHint),
    },
    execute,
  };
}

/** The text that `executeTool` resolves to, with Chromium's losses. */
export function toResultText(result: unknown): string | null {
  if (typeof result === 'object') return JSON.stringify(result);
  const text = `${result}`;
  return text.isWellFormed() ? text || 'Operation succeeded' : null;
}
