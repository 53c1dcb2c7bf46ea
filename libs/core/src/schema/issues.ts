import { failure, type ToolFailure, type ToolIssue } from '../definition/failure.js';

const MAX_ISSUES = 20;
const MAX_MESSAGE = 600;

export function shorten(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length)}…` : text).toWellFormed();
}

export function childPointer(pointer: string, key: PropertyKey): string {
  return `${pointer}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** Problems by JSON Pointer, one for each. */
export type Issues = Map<string, string>;

/** Whether looking further is pointless. One extra issue shows that there are more. */
export function isFull(issues: Issues): boolean {
  return issues.size > MAX_ISSUES;
}

export function addIssue(issues: Issues, path: string, message: string): void {
  if (!isFull(issues) && !issues.has(path)) issues.set(path, message);
}

/** For rules that all apply at one path: an agent must hear of each to get it right at once. */
export function addDemand(issues: Issues, path: string, message: string): void {
  const earlier = issues.get(path);
  if (earlier === undefined) addIssue(issues, path, message);
  else if (earlier.length < MAX_MESSAGE && !earlier.includes(message))
    issues.set(path, `${earlier}; ${message}`);
}

/** Keys and messages may quote the input, so they are cut to keep a reply small. */
export function listIssues(issues: Issues): ToolIssue[] {
  return [...issues].slice(0, MAX_ISSUES).map(([path, message]) => ({
    path: shorten(path, 200),
    message: shorten(message, MAX_MESSAGE),
  }));
}

export function invalidInput(issues: Issues): ToolFailure {
  const summary =
    issues.size === 1
      ? '1 problem with the input. Fix it'
      : `${isFull(issues) ? `More than ${MAX_ISSUES}` : issues.size} problems with the input. Fix them`;
  return { ...failure('invalid_input', `${summary} and call again.`), issues: listIssues(issues) };
}
