import { Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { bookingHints, CITIES, describeForms, newBooking } from '@workspace/contracts';
import { provideWebMCP } from 'webmcp-adapters/angular';
import { injectWebMCPReactiveForm } from 'webmcp-adapters/angular/reactive-forms';
import { bookingControls } from './booking-template.js';

const controls = bookingControls(
  (path) => `formControlName="${path.split('.').pop()}"`,
  'booking.value.country',
);
const build = new FormBuilder();
const locked = (value) => ({ value, disabled: true });

function createBooking(server) {
  const { id, price, address, items, ...plain } = newBooking();
  const booking = build.group({
    ...plain,
    id,
    name: ['', Validators.required],
    email: [
      '',
      [],
      async ({ value }) => {
        const message = value && (await server.checkEmail(value));
        return message ? { server: message } : null;
      },
    ],
    guests: [2, Validators.max(6)],
    price: [locked(price)],
    zip: ['', Validators.pattern('\\d{5}')],
    code: ['', Validators.pattern(/^[a-z]*$/i)],
    to: [plain.to, (to) => (to.value < to.parent?.value.from ? { range: true } : null)],
    address: build.group({ ...address, street: ['', Validators.required] }),
    tags: build.array([]),
    items: build.array(
      items.map((item) =>
        build.group({
          sku: [locked(item.sku)],
          qty: [item.qty, Validators.min(1)],
          price: [locked(item.price)],
        }),
      ),
    ),
  });
  const group = booking.controls.address;
  group.disable();
  booking.controls.method.valueChanges.subscribe((method) =>
    method === 'delivery' ? group.enable() : group.disable(),
  );
  return booking;
}

describeForms((options, app, server) => {
  const booking = createBooking(server);
  let isSubmitting = false;

  @Component({
    imports: [ReactiveFormsModule],
    template: `<form [formGroup]="booking" (ngSubmit)="own = own + 1">
      ${controls.others}
      <div formGroupName="address">${controls.address}</div>
      @for (item of booking.controls.items.controls; track item) {
        <input
          type="number"
          [attr.data-field]="'items.' + $index + '.qty'"
          [formControl]="item.controls.qty"
        />
      }
    </form>`,
  })
  class Page {
    cities = CITIES;
    revealed = signal(false);
    own = 0;
    booking = booking;
    tool = injectWebMCPReactiveForm(booking, {
      ...options,
      submitting: () => isSubmitting,
      // Here every enabled control counts, and a date input gives text.
      fields: { ...bookingHints, id: { offer: false }, arrival: { date: true }, ...options.fields },
    });
  }

  TestBed.configureTestingModule({ providers: [provideWebMCP(app)] });
  const fixture = TestBed.createComponent(Page);
  return {
    element: fixture.nativeElement,
    model: () => booking.getRawValue(),
    submitAsPerson(until) {
      isSubmitting = true;
      until.then(() => (isSubmitting = false));
    },
    rejectEmail: (message) => booking.controls.email.setErrors({ server: message }),
    ownSubmissions: () => fixture.componentInstance.own,
    isDirtyAndTouched: (field) => booking.controls[field].dirty && booking.controls[field].touched,
    destroy: () => fixture.destroy(),
  };
});
