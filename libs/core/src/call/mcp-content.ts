import { isToolFailure } from '../definition/failure.js';
import type { ResultFormat } from '../definition/options.js';

/** The member that each kind of MCP content block must have. */
const PAYLOADS: Record<string, string> = {
  text: 'text',
  image: 'data',
  audio: 'data',
  resource: 'resource',
  resource_link: 'uri',
};

function isMcpResult(value: object): boolean {
  const { content } = value as { content?: (Record<string, string> | null)[] };
  return (
    Array.isArray(content) &&
    content.every((block) => block?.[PAYLOADS[block['type']!]!] !== undefined) &&
    Object.keys(value).every((key) => /^(content|isError|structuredContent|_meta)$/.test(key))
  );
}

/**
 * A `format` that wraps results as MCP's `{ content, isError }`, and passes one that already has
 * that shape through.
 *
 * @example
 * createToolRuntime({ format: mcpContent });
 */
export const mcpContent: ResultFormat = (result) => {
  if (result === undefined || result === null) return { content: [] };
  if (isMcpResult(result)) return result;
  const asText = (value: unknown): object[] => [
    { type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) },
  ];
  if (!isToolFailure(result)) return { content: asText(result) };
  const saysMore = Object.keys(result).some((key) => !/^(isError|code|error|details)$/.test(key));
  return { content: asText(saysMore ? result : result.error), isError: true };
};
