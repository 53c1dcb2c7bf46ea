// What only Signal Forms can do. The contract that all forms share is in signal-form-contract.
import { provideHttpClient, HttpResponse, withInterceptors } from '@angular/common/http';
import { Component, input, linkedSignal, model, signal } from '@angular/core';
import {
  applyEach,
  debounce,
  disabled,
  form,
  FormField,
  hidden,
  max,
  readonly,
  validateHttp,
  validateStandardSchema,
} from '@angular/forms/signals';
import { agent, consoleOutput, refusal, typeInto, useAgent } from '@workspace/contracts';
import { delay, of } from 'rxjs';
import { injectWebMCPForm, webMCPField } from 'webmcp-adapters/angular/forms';
import { z } from 'zod';
import { show } from './show.js';

useAgent();

@Component({ selector: 'app-stars', template: '{{ value() }}' })
class Stars {
  value = model(0);
}

@Component({ selector: 'app-span', template: '<input /><input />' })
class Span {
  value = model();
}

@Component({ selector: 'app-price', template: '<input readonly />' })
class Price {
  value = model(0);
}

const book = { name: 'book', description: 'Books.', submit: (value) => value };
const call = (patch) => agent.call('book', patch);
const properties = async () => (await agent.tools())[0].inputSchema.properties;

function showForm(value, template, rules = (_) => {}, ...providers) {
  class Page {
    model = signal(value);
    f = form(this.model, rules);
    tool = injectWebMCPForm(this.f, book);
  }
  return show(
    Component({ imports: [FormField, Stars, Span, Price], template })(Page),
    ...providers,
  );
}

it.each([undefined, 30])('waits for validateHttp (debounce: %s)', async (wait) => {
  const server = ({ url }) =>
    of(new HttpResponse({ body: { taken: url.endsWith('ada') } })).pipe(delay(30));
  showForm(
    { user: '' },
    '<input [formField]="f.user">',
    (p) =>
      validateHttp(p.user, {
        request: ({ value }) => (value() ? `/users/${value()}` : undefined),
        debounce: wait,
        onSuccess: ({ taken }) => (taken ? { kind: 'taken', message: 'is taken' } : undefined),
        onError: () => ({ kind: 'unreachable' }),
      }),
    provideHttpClient(withInterceptors([server])),
  );
  expect(await call({ user: 'ada' })).toMatchObject(refusal('/user', 'is taken'));
  expect(await call({ user: 'bo' })).toMatchObject({ result: { user: 'bo' } });
});

it.each(['Ada', ''])(
  'submits %j over debounced text, and keeps such text elsewhere',
  async (name) => {
    const { element } = showForm(
      { name: '', note: '' },
      '<input [formField]="f.name"><input [formField]="f.note">',
      (p) => {
        debounce(p.name, 60_000);
        debounce(p.note, 60_000);
      },
    );
    await agent.tools();
    const inputs = [...element.querySelectorAll('input')];
    for (const each of inputs) typeInto(each, 'half');
    expect((await call({ name })).result).toEqual({ name, note: 'half' });
    expect(inputs.map(({ value }) => value)).toEqual([name, 'half']);
  },
);

it('reports what validateStandardSchema finds', async () => {
  const schema = z.object({ age: z.number().min(18, 'must be 18 or more') });
  showForm({ age: 20 }, '<input type="number" [formField]="f.age">', (p) =>
    validateStandardSchema(p, schema),
  );
  expect(await call({ age: 3 })).toMatchObject(refusal('/age', '18'));
  expect(await call({ age: 30 })).toMatchObject({ submitted: true });
});

it('works on a model that depends on a required input', async () => {
  @Component({
    selector: 'app-editor',
    imports: [FormField],
    template: '<input [formField]="f.name">',
  })
  class Editor {
    user = input.required<object>();
    f = form(linkedSignal(() => this.user()));
    tool = injectWebMCPForm(this.f, () => ({ ...book, description: `Edits ${this.user().id}.` }));
  }
  @Component({ imports: [Editor], template: `<app-editor [user]="{ id: 7, name: '' }" />` })
  class Page {}
  show(Page);
  expect(await agent.tools()).toMatchObject([{ description: 'Edits 7.' }]);
  expect((await call({ name: 'Ada' })).result).toEqual({ id: 7, name: 'Ada' });
});

it('writes to a custom control, within limits that depend on another field', async () => {
  const { element } = showForm(
    { stars: 1, vip: false },
    '<app-stars [formField]="f.stars" /><input type="checkbox" [formField]="f.vip">',
    (p) => max(p.stars, ({ valueOf }) => (valueOf(p.vip) ? 7 : 5)),
  );
  expect((await properties()).stars).toMatchObject({ maximum: 5 });
  expect(await call({ stars: 7, vip: true })).toMatchObject({ submitted: true });
  expect(element.textContent).toBe('7');
  expect((await properties()).stars).toMatchObject({ maximum: 7 });
});

it('types null by its control, and leaves out only what nothing describes', async () => {
  const template =
    '<input type="number" [formField]="f.age"><input type="date" [formField]="f.born">';
  showForm({ age: null, born: null, tags: [], gone: null }, template, (p) =>
    webMCPField(p.gone, { offer: true }),
  );
  expect(Object.keys(await properties())).toEqual(['age', 'born']);
  expect(consoleOutput.splice(0)).toEqual(
    ['"tags"', '"gone"'].map((name) => expect.stringContaining(name)),
  );
  expect((await call({ age: '4' })).result).toMatchObject({ age: 4, tags: [] });
});

it.each([
  ['date', new Date(0), '2030-03-04'],
  ['datetime-local', 0, '2030-03-04T23:30'],
])('gives a %s input what a person would, in this time zone', async (type, start, text) => {
  const template = ['agent', 'person']
    .map((who) => `<input type="${type}" id="${who}" [formField]="f.${who}">`)
    .join('');
  const { page, element } = showForm({ agent: start, person: start }, template);
  await call({ agent: text });
  typeInto(element.querySelector('#person'), text);
  expect(page.model().person).not.toEqual(start);
  expect(page.model().agent).toEqual(page.model().person);
  expect(element.querySelector('#agent').value).toBe(text);
});

it('gives a Date in local time, as pickers do, where there is no native control', async () => {
  const { page } = showForm(
    { day: new Date(2030, 0, 1, 0, 0, 1) },
    '<app-stars [formField]="f.day" />',
  );
  await call({ day: '2030-03-04' });
  expect(page.model().day).toEqual(new Date(2030, 2, 4));
});

it.each([
  ['disabled', disabled],
  ['hidden', hidden],
])('refuses a field that is %s in one row only', async (_, lock) => {
  const rows = [
    { qty: 1, sent: true },
    { qty: 1, sent: false },
  ];
  const template =
    '@for (row of f.rows; track row) {@if (!row.qty().hidden()) {<input type="number" [formField]="row.qty">}}';
  const { page } = showForm({ rows }, template, (p) =>
    applyEach(p.rows, (row) => lock(row.qty, ({ valueOf }) => valueOf(row.sent))),
  );
  expect(await call({ rows: [{ qty: 9 }, { qty: 9 }] })).toMatchObject({
    code: 'invalid_input',
    issues: [{ path: expect.stringContaining('/rows/0') }],
  });
  expect(page.model().rows).toMatchObject([{ qty: 1 }, { qty: 1 }]);
  await call({ rows: [{}, { qty: 9 }] });
  expect(page.model().rows).toMatchObject([{ qty: 1 }, { qty: 9 }]);
});

it('offers the fields beneath a group on request, except a secret', async () => {
  const nights = signal(3);
  showForm({ stay: { nights: 1, pin: '' } }, '', (p) => {
    webMCPField(p.stay, { offer: true });
    webMCPField(p.stay.nights, () => ({ schema: { maximum: nights() } }));
  });
  expect(Object.keys((await properties()).stay.properties)).toEqual(['nights']);
  nights.set(9);
  expect((await properties()).stay.properties.nights.maximum).toBe(9);
});

it('opens up an object only in a control that lets a person edit it', async () => {
  showForm(
    { product: { price: 100 }, span: { from: 1, to: 2 } },
    '<app-stars [formField]="f.product" /><app-span [formField]="f.span" />',
  );
  expect(await call({ product: { price: 1 } })).toMatchObject(refusal('/product'));
  expect((await call({ span: { to: 5 } })).result.span).toEqual({ from: 1, to: 5 });
  expect(consoleOutput.splice(0)).toEqual([expect.stringContaining('"product"')]);
});

it('does not let a value escape its validator by locking its field', async () => {
  const { page } = showForm(
    { open: true, amount: 5 },
    '<input type="checkbox" [formField]="f.open"><input type="number" [formField]="f.amount">',
    (p) => (max(p.amount, 10), readonly(p.amount, ({ valueOf }) => !valueOf(p.open))),
  );
  expect(await call({ open: false, amount: 999 })).toMatchObject(refusal('/amount', 'locked'));
  expect(page.model()).toEqual({ open: false, amount: 5 });
});

it('keeps to the ends of a slider', async () => {
  showForm({ n: 1 }, '<input type="range" [formField]="f.n">');
  expect(await call({ n: 5000 })).toMatchObject(refusal('/n', '100'));
});

describe('rows with a key', () => {
  const inputs = '@for (row of f.rows; track row) {<input [formField]="row.name">}';
  const create = () => ({ id: 0, name: '', price: 0 });

  it('keeps held-back text in a row that a refused call left out', async () => {
    const rows = [1, 2].map((id) => ({ id, name: '' }));
    const { page, element } = showForm({ rows }, inputs, (p) => {
      applyEach(p.rows, (row) => debounce(row.name, 60_000));
      webMCPField(p.rows, { key: 'id', create });
    });
    await agent.tools();
    typeInto(element.querySelector('input'), 'typed');
    expect(await call({ rows: [{ id: 2 }, { id: 77 }] })).toMatchObject(refusal('/rows/1/id'));
    expect(page.model().rows).toMatchObject([{ id: 1, name: 'typed' }, { id: 2 }]);
  });

  it('does not guess between rows that share one', async () => {
    const rows = [1, 2].map((price) => ({ id: 0, name: '', price }));
    showForm({ rows }, inputs, (p) => webMCPField(p.rows, { key: 'id', create }));
    expect(await call({ rows: [{ id: 0 }] })).toMatchObject(refusal('/rows', 'share 0'));
    const { result } = await call({ rows: [{ id: 0 }, { id: 0, name: 'b' }] });
    expect(result.rows).toMatchObject([{ price: 1 }, { name: 'b', price: 2 }]);
  });

  it('does not quote one that is a secret', async () => {
    showForm({ rows: [{ token: 'sk-123', name: '' }] }, inputs, (p) =>
      webMCPField(p.rows, { key: 'token' }),
    );
    const reply = await call({ rows: [{ name: 'b' }] });
    expect(reply).toMatchObject(refusal('/rows/0/token'));
    expect(JSON.stringify(reply)).not.toContain('sk-123');
  });
});

it("submits again after a server's error of a built-in kind", async () => {
  @Component({ imports: [FormField], template: '<input [formField]="f.email" />' })
  class Page {
    f = form(signal({ email: '' }));
    answers = [[{ kind: 'email', fieldTree: this.f.email }], 'sent'];
    tool = injectWebMCPForm(this.f, { ...book, submit: () => this.answers.shift() });
  }
  show(Page);
  expect(await call({ email: 'a@example.com' })).toMatchObject(refusal('/email'));
  expect(await call({ email: 'a@example.com' })).toMatchObject({ result: 'sent' });
});

it('does not write a custom control that wraps a read-only input', async () => {
  showForm({ price: 100 }, '<app-price [formField]="f.price" />');
  expect(await call({ price: 1 })).toMatchObject(refusal('/price'));
});
