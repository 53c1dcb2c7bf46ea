import { Component, resource, signal } from '@angular/core';
import {
  form,
  FormField,
  max,
  readonly,
  required,
  validateAsync,
  type FieldTree,
  type SchemaPathTree,
} from '@angular/forms/signals';
import { injectWebMCPForm } from 'webmcp-adapters/angular/forms';
import { listed } from '../agent';
import { ANGULAR, BUILT_IN } from '../labels';
import { injectSetup, mountComponent } from '../subjects/angular-app';
import { settled } from '../waiting';
import { attempt, code, isOffered, watchErrors, type Behaviour } from './behaviour';

interface Booking {
  name: string;
  note: string;
  guests: number | null;
  price: number;
  room: string;
  password: string;
}

@Component({
  imports: [FormField],
  template: `
    <input [formField]="booking.name" />
    <input [formField]="booking.note" />
    <input type="number" [formField]="booking.guests" />
    <input type="number" [formField]="booking.price" />
    <select [formField]="booking.room">
      <option value="single">Single</option>
      <option value="double">Double</option>
    </select>
    <input type="password" [formField]="booking.password" />
  `,
})
class BookingForm {
  protected readonly booking = injectSetup<FieldTree<Booking>>();
}

const FILLED: Booking = {
  name: 'free',
  note: 'Late arrival',
  guests: 2,
  price: 100,
  room: 'single',
  password: '',
};

function rules(path: SchemaPathTree<Booking>): void {
  required(path.name);
  max(path.guests, 6);
  readonly(path.price);
  validateAsync(path.name, {
    params: ({ value }) => value(),
    factory: (name) =>
      resource({ params: name, loader: ({ params }) => settled().then(() => params === 'taken') }),
    onSuccess: (isTaken) => (isTaken ? { kind: 'taken', message: 'is taken' } : undefined),
    onError: () => ({ kind: 'unchecked' }),
  });
}

/** Both tools submit. `observe` gets the list of what they have submitted. */
function withForm(
  initial: Partial<Booking>,
  observe: (submitted: Booking[]) => Promise<string>,
): Behaviour {
  const run = (isOurs: boolean) => async (): Promise<string> => {
    const model = signal({ ...FILLED, ...initial });
    const submitted: Booking[] = [];
    const named = { name: 'act', description: 'Books a room.' };
    const { unhandled, logged } = watchErrors();
    mountComponent(BookingForm, () => {
      const booking = form(model, rules, {
        submission: { action: async () => void submitted.push(model()) },
        experimentalWebMcpTool: isOurs ? undefined : named,
      });
      if (isOurs) injectWebMCPForm(booking, { ...named, submit: true });
      return booking;
    });
    while (!(await isOffered()))
      if (unhandled.length || logged.length) return 'an error, and no tool';
    return observe(submitted);
  };
  return { [BUILT_IN]: run(false), [ANGULAR]: run(true) };
}

const published = async (): Promise<Record<string, unknown>> =>
  ((await listed('act')).inputSchema as { properties: Record<string, unknown> }).properties;

/** Sends `input`, and tells what was submitted for `field`. */
async function submit(input: object, field: keyof Booking, submitted: Booking[]): Promise<string> {
  const reply = await attempt(input);
  const [value] = submitted;
  if (value)
    return field in value ? `submits ${code(value[field])}` : `submits without \`${field}\``;
  return reply.includes(field) ? `refused, naming \`${field}\`` : 'refused';
}

/** Sends every field that the tool publishes, so that the one changed is all that can be wrong. */
const changing = (
  field: keyof Booking,
  value: unknown,
  initial: Partial<Booking> = {},
): Behaviour =>
  withForm(initial, async (submitted) => {
    const fields = await published();
    const rest = Object.entries(FILLED).filter(([key]) => key in fields);
    return submit({ ...Object.fromEntries(rest), [field]: value }, field, submitted);
  });

export const forms: Record<string, Behaviour> = {
  'Every field is sent, with 4 `guests`': changing('guests', 4),
  '`max(guests, 6)`, and `99` is sent': changing('guests', 99),
  '`max(guests, 6)`, and `"99"` is sent': changing('guests', '99'),
  'The person typed a `note`, and only `name` is sent': withForm({}, (submitted) =>
    submit({ name: 'free' }, 'note', submitted),
  ),
  '`required(name)` is empty, and `{}` is sent': withForm({ name: '' }, (submitted) =>
    submit({}, 'name', submitted),
  ),
  '`readonly(price)` is 100, and `1` is sent': changing('price', 1),
  'An async validator will refuse the `name`': changing('name', 'taken'),
  'The `room` sent is no option of its `<select>`': changing('room', 'attic'),
  '`guests` starts as `null`, and `4` is sent': changing('guests', 4, { guests: null }),
  'A password input': withForm({}, async () =>
    'password' in (await published()) ? 'offered' : 'not offered',
  ),
};
