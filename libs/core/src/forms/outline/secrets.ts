import type { Path } from '../port.js';

const SECRET_NAME =
  /pass ?(word|wd|code|phrase)|\b(pass|pwd?|pin|t?otp|[2m]fa|cv[cv]|csc|ssn|secrets?|token|tokens \d+|api ?keys?|credit ?card|(card|cc) ?(num(ber)?|no|code|exp\w*)|(one time|security|verification|auth|sms|recovery|backup) ?codes?)\b/;

export const SECRET_CONTROL =
  '[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete*=one-time]';

/** Also a custom control with such an input inside. */
export function isSecretControl(element: Element): boolean {
  return (
    element.matches(SECRET_CONTROL) ||
    (element.localName !== 'input' && element.querySelector(SECRET_CONTROL) !== null)
  );
}

export function isSecretName(path: Path): boolean {
  const words = path
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])|[_-]/g, ' ')
    .toLowerCase();
  return SECRET_NAME.test(words);
}
