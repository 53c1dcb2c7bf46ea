import { DEMANDS } from '../../schema/messages.js';
import type { Outline } from '../outline/outline.js';
import type { FormIssue } from '../port.js';
import { toPointer } from './paths.js';
import { toSentValue } from './values.js';

/** A validator's error: its name, the limit that it enforces, and the application's own words. */
export interface ValidatorError {
  kind: string;
  limit?: unknown;
  message?: string;
}

function demandOf(node: Outline, { kind, limit }: ValidatorError): string | undefined {
  const unit = node.isList || Array.isArray(node.field.value) ? 'Items' : 'Length';
  const [, bound, isLength] = /^(min|max)(?:(length)|date)?$/i.exec(kind) ?? [];
  if (bound && limit !== undefined) {
    return isLength
      ? DEMANDS[bound + unit]!(limit)
      : DEMANDS[`${bound}imum`]!(toSentValue(node, limit));
  }
  if (kind === 'pattern' && limit) return DEMANDS['pattern']!(limit);
  return kind === 'email' ? DEMANDS['format']!('email address') : undefined;
}

/** One issue for all of a field's errors. It names each limit, even where a custom message does not. */
export function wordErrors(node: Outline, errors: ValidatorError[]): FormIssue[] {
  const messages = errors.map((error) => {
    const { kind, message } = error;
    const demand = demandOf(node, error);
    if (message) return demand ? `${message} (must ${demand})` : message;
    return demand
      ? `must ${demand}`
      : kind === 'required'
        ? 'is required'
        : `fails the check "${kind}"`;
  });
  return errors.length
    ? [{ path: toPointer(node.path), message: [...new Set(messages)].join('; ') }]
    : [];
}
