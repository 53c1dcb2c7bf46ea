import { isBlank, type JsonObject } from '../../schema/json.js';

const MONTH = '^\\d{4}-\\d\\d';

/** What each type of input implies. Any other holds plain text. */
const INPUT_SCHEMAS: Record<string, JsonObject> = {
  checkbox: { type: 'boolean' },
  number: { type: 'number' },
  range: { type: 'number' },
  email: { format: 'email' },
  url: { format: 'uri' },
  date: { format: 'date' },
  time: { format: 'time' },
  month: { pattern: `${MONTH}$` },
  week: { pattern: '^\\d{4}-W\\d\\d$' },
  'datetime-local': { pattern: `${MONTH}-\\d\\dT\\d\\d:\\d\\d` },
};

const RANGE = Object.entries({ min: 'minimum', max: 'maximum' });
const LENGTH = Object.entries({ minlength: 'minLength', maxlength: 'maxLength' });

const PICKER = 'select,[role=combobox],[role=listbox],[role=radiogroup]';

const labels = new WeakMap<Element, Element | null | undefined>();

function isNative(element: Element | undefined): element is HTMLInputElement {
  return /^(input|select|textarea)$/.test(`${element?.localName}`);
}

export function schemaOfControl(element: Element | undefined): JsonObject | undefined {
  return isNative(element) && element.type !== 'file'
    ? Object.assign({ type: 'string' }, INPUT_SCHEMAS[element.type])
    : undefined;
}

/** The limits that a control's attributes set, if there are any. */
export function limitsOfControl(
  element: Element | undefined,
  value: unknown,
): JsonObject | undefined {
  if (!isNative(element)) return undefined;
  const isRange = element.type === 'range';
  // Under a mask or in other units, they are about what it shows and not about the value.
  const shown = typeof value === 'number' ? +element.value : element.value;
  if (!isRange && !isBlank(value) && shown !== value) return undefined;
  const limits: JsonObject = isRange ? { minimum: 0, maximum: 100 } : {};
  for (const [attribute, keyword] of isRange || element.type === 'number' ? RANGE : LENGTH) {
    const limit = parseFloat(element.getAttribute(attribute)!);
    if (Number.isFinite(limit)) limits[keyword] = limit;
  }
  const { pattern } = element;
  // The browser ignores a pattern that it cannot compile.
  if (pattern && compiles(pattern)) limits['pattern'] = `^(?:${pattern})$`;
  return Object.keys(limits).length ? limits : undefined;
}

function compiles(pattern: string): boolean {
  try {
    return ['u', 'v'].every((flag) => new RegExp(pattern, flag));
  } catch {
    return false;
  }
}

/** Whether the page keeps a person from using the control, whatever the form's state says. */
export function isUnusable(element: Element): boolean {
  return (
    element.matches(':disabled,[readonly],[type=hidden],[type=file]') ||
    element.closest('[hidden],[style*="display: none"],[style*="display:none"]') !== null ||
    (!isNative(element) && wrapsOnlyReadonly(element))
  );
}

/** A date picker's input is read-only too, but it has a button or says that it opens something. */
function wrapsOnlyReadonly(element: Element): boolean {
  const parts = [...element.querySelectorAll('input,select,textarea,button,[role=button]')];
  return parts.length > 0 && parts.every((part) => part.matches('[readonly]:not([role=combobox])'));
}

/** Whether a person can only pick the control's value whole, and not edit what is in it. */
export function isPicker(element: Element): boolean {
  const parts = `input:not([type=radio],[type=hidden]),textarea,${PICKER}`;
  return element.matches(PICKER) || element.querySelectorAll(parts).length < 2;
}

/** A label's first text, which leaves out options and error messages within it. */
function firstText(node: Node | null | undefined): string {
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    const text =
      child.nodeType === 3
        ? child.nodeValue!.trim()
        : isNative(child as Element)
          ? ''
          : firstText(child);
    if (text) return text;
  }
  return '';
}

export function labelOf(element: Element): string {
  // `labels` searches the whole document.
  if (!labels.has(element))
    labels.set(
      element,
      element.closest('label') ?? (element.id ? (element as HTMLInputElement).labels?.[0] : null),
    );
  return element.getAttribute('aria-label') ?? firstText(labels.get(element));
}

export function describeControls([first]: readonly Element[]): string | undefined {
  const isRadio = (first as HTMLInputElement | undefined)?.type === 'radio';
  return (
    first &&
    (isRadio ? firstText(first.closest('fieldset')?.querySelector('legend')) : labelOf(first))
  );
}
