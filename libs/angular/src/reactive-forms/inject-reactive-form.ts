import {
  effect,
  ElementRef,
  inject,
  isSignal,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import type { AbstractControl } from '@angular/forms';
import { bindForm, type WebMCPFormOptions } from '../bind-form.js';
import { withInjector, type InjectOptions, type WebMCPToolRef } from '../tool-ref.js';

/** The options of a form tool, for a form that does not track its own submissions. */
export interface WebMCPReactiveFormOptions<Model> extends WebMCPFormOptions<Model> {
  /** Whether the person's own submission is running. Calls wait for it to end. */
  submitting?: () => boolean;
}

type Options<Form extends AbstractControl> = WebMCPReactiveFormOptions<
  ReturnType<Form['getRawValue']>
>;

/**
 * Offers a `FormGroup` as a tool. The agent gets its enabled controls, and their validators judge
 * what it writes. It only fills, unless `submit` is set.
 *
 * @example
 * readonly tool = injectWebMCPReactiveForm(this.profile, {
 *   name: 'edit_profile',
 *   description: 'Fills in the profile.',
 *   fields: { role: { offer: false } },
 * });
 */
export function injectWebMCPReactiveForm<Form extends AbstractControl>(
  form: Form | Signal<Form>,
  options: NoInfer<Options<Form>> | (() => NoInfer<Options<Form>>),
  injectOptions?: InjectOptions,
): WebMCPToolRef {
  const control = (): AbstractControl => (isSignal(form) ? form() : form);
  return withInjector(injectOptions, () => {
    const host = inject<ElementRef<Node>>(ElementRef, { optional: true })?.nativeElement;
    const element = host?.nodeType === 1 ? (host as Element) : undefined;
    const lastEvent = signal<unknown>(undefined);
    effect((onCleanup) => {
      const events = control().events.subscribe((event) => untracked(() => lastEvent.set(event)));
      onCleanup(() => events.unsubscribe());
    });
    function root(): AbstractControl {
      lastEvent();
      return control();
    }
    return bindForm(options, async () =>
      (await import('./reactive-form-port.js')).connect(root, element),
    );
  });
}
