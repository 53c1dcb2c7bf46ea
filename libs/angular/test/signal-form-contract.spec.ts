import { Component, resource, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  applyEach,
  debounce,
  form,
  FormField,
  hidden,
  max,
  min,
  pattern,
  readonly,
  required,
  submit,
  validate,
  validateAsync,
} from '@angular/forms/signals';
import { bookingHints, CITIES, describeForms, newBooking } from '@workspace/contracts';
import { provideWebMCP } from 'webmcp-adapters/angular';
import { injectWebMCPForm, webMCPField } from 'webmcp-adapters/angular/forms';
import { bookingControls } from './booking-template.js';

const controls = bookingControls((path) => `[formField]="booking.${path}"`, 'model().country');

describeForms((options, app, server) => {
  let ownSubmissions = 0;

  @Component({
    imports: [FormField],
    template: `${controls.others}
      @if (!booking.address().hidden()) {
        ${controls.address}
      }
      @for (item of booking.items; track item) {
        <input
          type="number"
          [attr.data-field]="'items.' + $index + '.qty'"
          [formField]="item.qty"
        />
        <input type="number" [formField]="item.price" />
      }`,
  })
  class Page {
    cities = CITIES;
    revealed = signal(false);
    model = signal(newBooking());
    booking = form(
      this.model,
      (p) => {
        required(p.name);
        debounce(p.note, 0);
        max(p.guests, 6);
        readonly(p.price);
        pattern(p.zip, /^\d{5}$/);
        pattern(p.code, /^[a-z]*$/i);
        hidden(p.address, ({ valueOf }) => valueOf(p.method) !== 'delivery');
        required(p.address.street);
        validate(p.to, ({ value, valueOf }) =>
          value() < valueOf(p.from) ? { kind: 'range' } : undefined,
        );
        validateAsync(p.email, {
          params: ({ value }) => value() || undefined,
          debounce: 20,
          factory: (params) =>
            resource({
              params,
              loader: async (call) => (await server.checkEmail(call.params)) ?? '',
            }),
          onSuccess: (message) => (message ? { kind: 'server', message } : undefined),
          onError: () => ({ kind: 'unreachable' }),
        });
        applyEach(p.items, (item) => {
          min(item.qty, 1);
          readonly(item.price);
        });
        webMCPField(p.tags, bookingHints.tags);
      },
      { submission: { action: async () => void ownSubmissions++ } },
    );
    tool = injectWebMCPForm(this.booking, options);
  }

  TestBed.configureTestingModule({ providers: [provideWebMCP(app)] });
  const fixture = TestBed.createComponent(Page);
  const { booking, model } = fixture.componentInstance;
  return {
    element: fixture.nativeElement,
    // Without the symbols that Angular tracks rows by.
    model: () => ({ ...model(), items: JSON.parse(JSON.stringify(model().items)) }),
    submitAsPerson: (until) => void submit(booking, () => until),
    rejectEmail: (message) => ({ kind: 'server', message, fieldTree: booking.email }),
    ownSubmissions: () => ownSubmissions,
    isDirtyAndTouched: (field) => booking[field]().dirty() && booking[field]().touched(),
    destroy: () => fixture.destroy(),
  };
});
