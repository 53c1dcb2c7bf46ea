/**
 * The one form that each port builds in its own way:
 *
 * - `id` has no control; `price`, and each item's `sku` and `price`, are read-only.
 * - `name` is required; `guests` is at most 6; `zip` is empty or five digits; `code` is `/^[a-z]*$/i`.
 * - `email` is checked by the server; `to` must not be before `from`.
 * - `room` is a select, `method` a radio group; `city` is a select of the `country`'s `CITIES`.
 * - `address` is there only when `method` is `delivery`, and then needs a `street`.
 * - `access` is a password input that the `#reveal` button shows; `cardNumber` is plain text.
 * - `arrival` is a `Date`, and `tags` a list that starts empty.
 */
export const newBooking = () => ({
  id: 7,
  name: '',
  note: '',
  email: '',
  guests: 2,
  price: 100,
  zip: '',
  code: '',
  room: 'single',
  method: 'pickup',
  address: { street: '', floor: '' },
  country: 'fr',
  city: '',
  from: '2030-01-01',
  to: '2030-01-05',
  arrival: null as Date | null,
  newsletter: false,
  access: '',
  cardNumber: '',
  tags: [] as string[],
  items: [
    { sku: 'a', qty: 1, price: 10 },
    { sku: 'b', qty: 2, price: 20 },
  ],
});

export type Booking = ReturnType<typeof newBooking>;

export const CITIES = { fr: ['Paris', 'Lyon'], de: ['Berlin'] };

export const bookingHints = { tags: { schema: { type: 'array', items: { type: 'string' } } } };

export interface Server {
  /** Resolves to what is wrong with the address, if anything. */
  checkEmail(email: string): Promise<string | undefined>;
}

export interface BookingPage {
  /** Holds the controls, each with its field's dotted path as `data-field`. */
  element: HTMLElement;
  model(): Booking;
  /** Starts the person's own submission, which lasts until the promise resolves. */
  submitAsPerson(until: Promise<unknown>): void;
  /** What a `submit` function returns when the server objects to the email. */
  rejectEmail(message: string): unknown;
  /** How often the form's own action has run. */
  ownSubmissions(): number;
  /** Left out where the framework has no such state. */
  isDirtyAndTouched?(field: string): boolean;
  destroy(): void;
}

/** Shows the form as the tool `book`, with these tool options and application options. */
export type FormDriver = (options: object, app: object, server: Server) => BookingPage;
