// Registers tool definitions, and calls them through the browser.
import { createToolRuntime, isToolFailure, type AnyTool } from 'webmcp-adapters';
import { createToolClient } from 'webmcp-adapters/client';

export interface Definition {
  name: string;
  description: string;
  inputSchema?: object;
}

/** What reached `execute`, or why nothing did. */
export type Answer = { got: unknown } | { refusal: string };

const client = createToolClient();

/** Resolves to an answer for each input, or to why the tool cannot be offered. */
async function tryTool(
  definition: Definition,
  inputs: object[],
  strictInput: boolean,
): Promise<Answer[] | string> {
  const tool: AnyTool = { ...definition, strictInput, execute: (got) => ({ got }) };
  const handle = createToolRuntime({ onError() {} }).register(tool);
  while (handle.state.status === 'registering') await client.refresh();
  const answers: Answer[] = [];
  for (const input of inputs) {
    if (!handle.state.isRegistered) break;
    const result = await client.call(definition.name, input);
    answers.push(
      isToolFailure(result)
        ? { refusal: JSON.stringify(result.issues ?? result) }
        : (result as Answer),
    );
  }
  const { isRegistered, error, status } = handle.state;
  handle.dispose();
  return isRegistered ? answers : (error?.message ?? status);
}

declare global {
  var corpus: { tryTool: typeof tryTool };
}
globalThis.corpus = { tryTool };
