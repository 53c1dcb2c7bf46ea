import { tool } from '@workspace/contracts';
import { createToolRuntime } from 'webmcp-adapters';

const runtimes = [];
afterEach(() => runtimes.splice(0).forEach((runtime) => runtime.dispose()));

export function register(options, app = {}) {
  runtimes.push(createToolRuntime(app));
  return runtimes.at(-1).register(tool(options));
}

/** Resolves to `{ got }` with what reached `execute`, or to the failure. */
export async function send(inputSchema, input, options = {}, app = {}) {
  let reached;
  const handle = register(
    { inputSchema, execute: (got) => void (reached = { got }), ...options },
    app,
  );
  const result = await handle.execute(input);
  handle.dispose();
  return reached ?? result;
}

export const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });

export const issuesOf = ({ issues }) =>
  Object.fromEntries(issues.map(({ path, message }) => [path, message]));
