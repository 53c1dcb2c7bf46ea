import { times } from '../collections';
import type { Unmount } from '../subjects/subject';

export type Model = Record<string, string>;

/** A form of text fields, each required and of limited length, as it stands in the page. */
export interface MountedForm {
  element: HTMLElement;
  unmount: Unmount;
  value(): Model;
  /** Writes to the model, as the application's own code would. */
  set(key: string, value: string): void;
  render(): void | Promise<void>;
}

export interface FormSubject {
  hasTool: boolean;
  mount(fields: number, submit?: (value: Model) => void): MountedForm;
}

export const FORM_TOOL = { name: 'fill_form', description: 'Fills in the form.' };
export const MAX_LENGTH = 80;

export function modelOf(fields: number, text = 'text'): Model {
  return Object.fromEntries(times(fields, (index) => [`field${index}`, text]));
}
