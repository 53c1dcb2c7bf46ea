import { isSignal, type Signal } from '@angular/core';
import type { FieldTree } from '@angular/forms/signals';
import { bindForm, type WebMCPFormOptions } from '../bind-form.js';
import { withInjector, type InjectOptions, type WebMCPToolRef } from '../tool-ref.js';
import type { Field } from './describe-field.js';

/**
 * Offers a Signal Form as a tool. The agent gets the fields that a person could edit now, and the
 * form's validators judge what it writes. It only fills, unless `submit` is set.
 *
 * @example
 * readonly booking = form(this.model, (p) => required(p.name));
 * readonly tool = injectWebMCPForm(this.booking, {
 *   name: 'book_room',
 *   description: 'Books a room.',
 *   submit: (value) => inject(Bookings).create(value),
 * });
 */
export function injectWebMCPForm<Model>(
  form: FieldTree<Model> | Signal<FieldTree<Model>>,
  options: NoInfer<WebMCPFormOptions<Model>> | (() => NoInfer<WebMCPFormOptions<Model>>),
  injectOptions?: InjectOptions,
): WebMCPToolRef {
  const root = (): Field => (isSignal(form) ? form() : form) as Field;
  return withInjector(injectOptions, () =>
    bindForm(options, async () => (await import('./signal-form-port.js')).connect(root)),
  );
}
