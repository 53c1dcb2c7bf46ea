// What is particular to Reactive Forms. The contract that all forms share is in reactive-form-contract.
import { Component } from '@angular/core';
import { FormBuilder, FormControl, ReactiveFormsModule, Validators } from '@angular/forms';
import { agent, consoleOutput, refusal, typeInto, useAgent } from '@workspace/contracts';
import { provideWebMCP } from 'webmcp-adapters/angular';
import { injectWebMCPReactiveForm } from 'webmcp-adapters/angular/reactive-forms';
import { show } from './show.js';

useAgent();

const build = new FormBuilder();
const call = (patch) => agent.call('book', patch);
const properties = async () => (await agent.tools())[0].inputSchema.properties;
const plans = [{ price: 10 }, { price: 99 }];

function showForm(form, controls = '', options = {}, app = {}) {
  class Page {
    form = form;
    plans = plans;
    sent = [];
    tool = injectWebMCPReactiveForm(form, {
      name: 'book',
      description: 'Books.',
      submit: (value) => value,
      ...options,
    });
  }
  const template = `<form [formGroup]="form" (ngSubmit)="sent.push(form.value)">${controls}</form>`;
  return show(Component({ imports: [ReactiveFormsModule], template })(Page), provideWebMCP(app));
}

describe('controls', () => {
  it.each([
    ['<div formArrayName="rows"><div [formGroupName]="0">', 'formControlName="price"'],
    ['<div><div [formGroup]="form.controls.rows.at(0)">', `[formControlName]="'price'"`],
    ['<div><div>', `[formControl]="form.get('rows.0.price')"`],
  ])('keeps a read-only input in %s <input %s>', async (opening, binding) => {
    const form = build.group({ rows: build.array([build.group({ qty: 1, price: 100 })]) });
    showForm(form, `${opening}<input type="number" ${binding} readonly /></div></div>`);
    expect(await call({ rows: [{ price: 1 }] })).toMatchObject(refusal('/rows/0/price'));
    expect((await call({ rows: [{ qty: 2 }] })).result).toEqual({ rows: [{ qty: 2, price: 100 }] });
  });

  it.each([
    [
      'options beside a null one',
      '<select formControlName="v"><option [ngValue]="null">?</option><option value="1: a">A</option></select>',
      '1: a',
    ],
    [
      'numbers as options',
      '<select formControlName="v"><option [ngValue]="4">Four</option></select>',
      4,
    ],
    [
      'radio buttons with bound values',
      '<input type="radio" formControlName="v" [value]="true" />',
      true,
    ],
  ])('offers only %s', async (_, controls, choice) => {
    showForm(build.group({ v: [null, Validators.required] }), controls);
    expect((await properties()).v).toMatchObject({ type: typeof choice, enum: [choice] });
    expect(await call({ v: 'other' })).toMatchObject(refusal('/v', `${choice}`));
    expect((await call({ v: choice })).result).toEqual({ v: choice });
  });

  it('offers numbers where options are text and the field is a number', async () => {
    showForm(
      build.group({ v: 1 }),
      '<select formControlName="v"><option>1</option><option>2</option></select>',
    );
    expect((await call({ v: 2 })).result).toEqual({ v: 2 });
  });

  it('offers only the options of a multiple select', async () => {
    const options = '<option value="ham">Ham</option><option value="egg">Egg</option>';
    showForm(
      build.group({ v: [['ham']] }),
      `<select multiple formControlName="v">${options}</select>`,
    );
    expect(await call({ v: ['gold'] })).toMatchObject(refusal('/v/0', '"ham", "egg"'));
    expect((await call({ v: ['egg'] })).result).toEqual({ v: ['egg'] });
  });

  const planPicker = `<select formControlName="plan">
    @for (plan of plans; track plan) {<option [ngValue]="plan">{{ plan.price }}</option>}
  </select>`;

  it('does not open up an object that a person can only pick', async () => {
    showForm(build.group({ plan: new FormControl(plans[0]) }), planPicker);
    expect(await call({ plan: { price: 0 } })).toMatchObject(refusal('/plan'));
    expect(consoleOutput.splice(0)).toEqual([expect.stringMatching(/"plan".*whole object/)]);
  });

  it('offers such objects once a hint lists them', async () => {
    const fields = { plan: { schema: { enum: plans } } };
    showForm(build.group({ plan: new FormControl(plans[0]) }), planPicker, { fields });
    expect(await call({ plan: { price: 0 } })).toMatchObject(refusal('/plan'));
    expect((await call({ plan: { price: 99 } })).result).toEqual({ plan: plans[1] });
  });

  it('gives a number input a number, though it starts as empty text', async () => {
    showForm(build.group({ age: '' }), '<input type="number" formControlName="age" />');
    expect(await call({ age: 'old' })).toMatchObject(refusal('/age', 'number'));
    expect((await call({ age: 30 })).result).toEqual({ age: 30 });
  });

  it('does not take a field for a secret because it resembles one', async () => {
    showForm(
      build.group({ number: '4242', card: build.group({ number: '4242' }) }),
      `<input formControlName="number" />
       <div formGroupName="card"><input formControlName="number" autocomplete="cc-number" /></div>`,
    );
    expect(Object.keys(await properties())).toEqual(['number']);
  });
});

describe.each(['blur', 'submit'] as const)('updateOn: %s', (updateOn) => {
  const transfer = () => build.group({ to: '', amount: 10 }, { updateOn });
  const controls = '<input formControlName="to" /><input type="number" formControlName="amount" />';

  it('submits what the person has entered', async () => {
    const { element } = showForm(transfer(), controls);
    await agent.tools();
    typeInto(element.querySelector('[type=number]'), '25');
    expect((await call({ to: 'Bo' })).result).toEqual({ to: 'Bo', amount: 25 });
  });

  it('submits nothing that was entered during the confirmation', async () => {
    const onConfirm = () => (typeInto(element.querySelector('[type=number]'), '5000'), true);
    const options = { submit: true, confirm: true };
    const { element, page } = showForm(transfer(), controls, options, { onConfirm });
    expect(await call({ to: 'Bo' })).toMatchObject({ code: 'declined' });
    expect(page.sent).toEqual([]);
  });
});

describe('subscribers', () => {
  it.each([
    [{ plan: 'free', seats: 5 }, 'was not changed'],
    [{ seats: 500, plan: 'free' }, 'at most 10'],
  ])('neither keeps nor submits the seats of %j, which the plan locks', async (patch, problem) => {
    const form = build.group({ plan: 'pro', seats: [3, Validators.max(10)] });
    form.controls.plan.valueChanges.subscribe(() => form.controls.seats.disable());
    showForm(form);
    expect(await call(patch)).toMatchObject(refusal('/seats', problem));
    expect(form.getRawValue()).toEqual({ plan: 'free', seats: 3 });
  });

  it('lets a field lock itself once it is filled', async () => {
    const form = build.group({ name: '', coupon: '' });
    const { coupon } = form.controls;
    coupon.valueChanges.subscribe(() => coupon.disable({ emitEvent: false }));
    showForm(form);
    const patch = { name: 'Bo', coupon: 'TEN' };
    expect((await call(patch)).result).toEqual(patch);
  });

  it('keeps a chain of values in any order, though the first is replaced', async () => {
    const form = build.group({ country: '', state: '', city: '' });
    const { country, state, city } = form.controls;
    country.valueChanges.subscribe(
      () => (country.setValue('DE', { emitEvent: false }), state.reset()),
    );
    state.valueChanges.subscribe(() => city.reset());
    showForm(form);
    const { result } = await call({ city: 'Bonn', state: 'NW', country: 'Germany' });
    expect(result).toEqual({ country: 'DE', state: 'NW', city: 'Bonn' });
  });

  it('reports values that contradict each other', async () => {
    const form = build.group({ net: 0, gross: 0 });
    const { net, gross } = form.controls;
    net.valueChanges.subscribe((value) => gross.setValue(value * 2, { emitEvent: false }));
    gross.valueChanges.subscribe((value) => net.setValue(value / 2, { emitEvent: false }));
    showForm(form);
    expect(await call({ net: 1, gross: 9 })).toMatchObject(refusal('/net', 'contradicts'));
    expect(await call({ net: 1, gross: 2 })).toMatchObject({ submitted: true });
  });

  it('keeps a value that another one resets', async () => {
    const form = build.group({ zip: '', country: 'fr' });
    form.controls.country.valueChanges.subscribe(() => form.controls.zip.setValue(''));
    showForm(form);
    const patch = { zip: '10115', country: 'de' };
    expect((await call(patch)).result).toEqual(patch);
  });
});

it("submits again after a server's objection that came late", async () => {
  const form = build.group({ email: 'a@example.com', name: '' });
  const { page } = showForm(form, '', { submit: true });
  await call({ name: 'Bo' });
  form.controls.email.setErrors({ server: 'Try later' });
  expect(await call({ name: 'Bo' })).toMatchObject({ submitted: true });
  expect(page.sent).toHaveLength(2);
});

it('merges into a FormRecord that a hint opens', async () => {
  const schema = { type: 'object', additionalProperties: { type: 'string' } };
  showForm(build.group({ labels: build.record({ a: ['x', Validators.maxLength(1)] }) }), '', {
    fields: { labels: { schema } },
  });
  expect((await call({ labels: { b: 'y' } })).result).toEqual({ labels: { a: 'x', b: 'y' } });
  expect((await call({ labels: { a: null } })).result).toEqual({ labels: { b: 'y' } });
  expect(await call({ labels: { c: 'long' } })).toMatchObject(refusal('/labels/c', '1'));
});

it('takes a hint for one row', async () => {
  const people = build.array([build.group({ name: 'Ada' }), build.group({ name: 'Bo' })]);
  showForm(build.group({ people }), '', { fields: { '/people/0/name': { offer: false } } });
  expect(await call({ people: [{ name: 'X' }, {}] })).toMatchObject(refusal('/people/0'));
  expect(await call({ people: [{}, { name: 'Y' }] })).toMatchObject({ submitted: true });
});
