import type { JsonObject } from '../../schema/json.js';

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

const labels = new WeakMap<Element, Element | null | undefined>();

function isNative(element: Element | undefined): element is HTMLInputElement {
  return /^(input|select|textarea)$/.test(`${element?.localName}`);
}

export function schemaOfControl(element: Element | undefined): JsonObject | undefined {
  return isNative(element) && element.type !== 'file'
    ? Object.assign({ type: 'string' }, INPUT_SCHEMAS[element.type])
    : undefined;
}

/** Whether the page keeps a person from using the control, whatever the form's state says. */
export function isUnusable(element: Element): boolean {
  return element.matches(':disabled,[readonly],[type=hidden],[type=file],[hidden],[hidden] *');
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

function labelOf(element: Element): string {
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

/** The values and labels that a person can pick from, if the controls show them. */
export function choicesOfControls(
  elements: readonly Element[],
  isRow: boolean,
): [string, string][] | undefined {
  const first = elements[0] as HTMLSelectElement | undefined;
  const isGroup = first?.matches(`[type=radio][value]${isRow ? ',[type=checkbox][value]' : ''}`);
  const options = isGroup
    ? elements
    : first?.localName === 'select'
      ? [...first.options]
      : undefined;
  const choices = (options as HTMLOptionElement[] | undefined)
    ?.filter((option) => !isUnusable(option))
    .map((option): [string, string] => [option.value, isGroup ? labelOf(option) : option.label]);
  // Angular's `ngValue` and Vue's object values put only a stand-in in the page.
  return choices?.some(([value]) => /^\d+: |^\[object/.test(value)) ? undefined : choices;
}
