import { parametersOf } from '../schema/parameters.js';
import type { InspectedTool } from './inspected-tool.js';

/** The lengths that Chrome advises, in characters. */
const ADVISED = { name: 30, description: 500, parameter: 150, output: 1500 };
const MAX_NAMED = 10;

const count = (value: number): string => value.toLocaleString('en');

function ifTooLong(subject: string, length: number, limit: number): string[] {
  return length > limit
    ? [`${subject} has ${count(length)} characters; Chrome advises at most ${count(limit)}.`]
    : [];
}

function ifUndescribed(paths: string[]): string[] {
  const more = paths.length > MAX_NAMED ? ` and ${count(paths.length - MAX_NAMED)} more` : '';
  return paths.length ? [`No description: ${paths.slice(0, MAX_NAMED).join(', ')}${more}.`] : [];
}

/** What agents handle badly in a tool's definition. */
export function adviceOnTool({ name, description, inputSchema }: InspectedTool): string[] {
  const parameters = [...parametersOf(inputSchema)];
  return [
    ...ifTooLong('The name', name.length, ADVISED.name),
    ...ifTooLong('The description', description?.length ?? 0, ADVISED.description),
    ...parameters.flatMap(([path, text]) =>
      ifTooLong(`The description of ${path}`, text.length, ADVISED.parameter),
    ),
    ...ifUndescribed(parameters.filter(([, text]) => !text.trim()).map(([path]) => path)),
  ];
}

/** What agents handle badly in a result, which must be JSON. */
export function adviceOnResult(result: unknown): string[] {
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  return ifTooLong('The output', text?.length ?? 0, ADVISED.output);
}
