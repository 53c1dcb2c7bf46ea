import type { FormPort } from '../port.js';
import { isUnusable, labelOf } from './controls.js';
import type { Outline } from './outline.js';

interface Choice {
  const: unknown;
  title: string;
}

/** What a person can pick from, if the controls show it. `type` is the field's, as far as known. */
export function choicesOfControls(
  { elements, isRow }: Outline,
  type: string,
  valueOfChoice: FormPort['valueOfChoice'],
): Choice[] | undefined {
  const first = elements[0] as HTMLSelectElement | undefined;
  const valued = valueOfChoice ? '' : '[value]';
  const isGroup = first?.matches(`[type=radio]${valued}${isRow ? ',[type=checkbox][value]' : ''}`);
  if (!isGroup && first?.localName !== 'select') return undefined;

  const options = (isGroup ? elements : [...first!.options]) as HTMLOptionElement[];
  const read = (option: HTMLOptionElement): unknown => {
    // Vue leaves the attribute out of `<option :value="null">`, so its text poses as its value.
    const isPrompt = !hasValue(option) && option === options[0] && options.length > 1;
    return isPrompt && options.slice(1).every(hasValue) ? '' : option.value;
  };
  return options
    .filter((option) => !isUnusable(option))
    .map((option) => ({
      const: fromText((valueOfChoice ?? read)(option), type) ?? null,
      title: isGroup ? labelOf(option) : option.label,
    }))
    .filter((choice) => isSendable(choice.const));
}

function hasValue(option: Element): boolean {
  return option.hasAttribute('value');
}

/** Controls hold text; the model may not. */
function fromText(text: unknown, type: string): unknown {
  if (typeof text !== 'string' || !/number|integer|boolean/.test(type)) return text;
  return text === '' ? null : type === 'boolean' ? text === 'true' : +text;
}

/** An object cannot be sent so that it is the very one that the option stands for. */
function isSendable(value: unknown): boolean {
  return Object(value) !== value && !Number.isNaN(value) && value !== '[object Object]';
}
