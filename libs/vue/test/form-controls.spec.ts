// What a Vue form learns from its template.
import { agent, refusal, typeInto, useAgent } from '@workspace/contracts';
import { reactive, ref } from 'vue';
import { useWebMCPForm } from 'webmcp-adapters/vue';
import { z } from 'zod';
import { mountApp } from './setup-app.js';

useAgent();

const book = { name: 'book', description: 'Books.', submit: (value) => value };
const call = (patch) => agent.call('book', patch);
const properties = async () => (await agent.tools())[0].inputSchema.properties;

function showForm(value, shape, controls, options = {}, app?) {
  const model = reactive(value);
  function setup() {
    useWebMCPForm(model, { ...book, schema: z.object(shape), ...options });
    return { model };
  }
  return mountApp({ template: `<form>${controls}</form>`, setup }, app).element;
}

it('does not offer what v-show hides', async () => {
  showForm({ off: 0 }, { off: z.number() }, '<p v-show="false"><input name="off" /></p>');
  expect(await call({ off: 100 })).toMatchObject(refusal('/off'));
});

it.each([
  ['type="number" max="6"', z.number(), 1, 7, { maximum: 6 }],
  ['maxlength="3"', z.string(), 'a', 'abcd', { maxLength: 3 }],
  ['pattern="a|b"', z.string(), 'a', 'ab', { pattern: '^(?:a|b)$' }],
  ['required', z.string(), 'a', '', {}],
])('holds an agent to <input %s>', async (attributes, v, good, bad, published) => {
  showForm({ v: good }, { v }, `<input name="v" ${attributes} v-model="model.v" />`);
  expect((await properties()).v).toMatchObject(published);
  expect(await call({ v: bad })).toMatchObject(refusal('/v'));
  expect(await call({ v: good })).toMatchObject({ submitted: true });
});

it("does not take a select's prompt for a choice", async () => {
  const options = '<option :value="null">Choose</option><option value="a">A</option>';
  showForm(
    { v: null },
    { v: z.string() },
    `<select name="v" v-model="model.v">${options}</select>`,
  );
  expect((await properties()).v.enum).toEqual(['a']);
});

it('does not give a password away by withdrawing a field that equals it', async () => {
  const controls = '<input type="password" name="key" v-model="model.key" />';
  showForm({ note: '', key: 'hunter2' }, { note: z.string(), key: z.string() }, controls);
  await call({ note: 'hunter2' });
  expect(Object.keys(await properties())).toEqual(['note']);
});

it.each([
  ['in a record', '<input v-model="model.notes.a" />'],
  ['under v-model.lazy', '<input name="notes.a" v-model.lazy="model.notes.a" />'],
])('notices an edit %s during the confirmation', async (_, controls) => {
  const onConfirm = () => (typeInto(form.querySelector('input'), 'changed'), true);
  const shape = { notes: z.record(z.string(), z.string()) };
  const form = showForm({ notes: { a: '' } }, shape, controls, { confirm: true }, { onConfirm });
  expect(await call({})).toMatchObject({ code: 'declined' });
});

const fields = '<input name="title" v-model="model.title" /><input name="price" readonly />';
const ownForm = `<form @submit.prevent="submitted.push('own')">${fields}</form>`;

it.each([
  ['a Teleport', `<Teleport to="body">${ownForm}</Teleport>`],
  ["a child's Teleport", `<div><Modal>${ownForm}</Modal></div>`],
  ['one of several roots', `<h2>{{ model.title }}</h2>${ownForm}`],
])('finds and submits its own form in %s', async (_, template) => {
  const submitted = [];
  const Dialog = {
    components: { Modal: { template: '<Teleport to="body"><slot /></Teleport>' } },
    template,
    setup() {
      const model = ref({ title: '', price: '9' });
      const schema = z.object({ title: z.string(), price: z.string() });
      useWebMCPForm(model, { ...book, schema, submit: true });
      return { model, submitted };
    },
  };
  mountApp({
    components: { Dialog },
    template: `<main><form @submit.prevent="submitted.push('other')" /><Dialog /></main>`,
    setup: () => ({ submitted }),
  });
  await call({ title: 'first' });
  await call({ title: 'second' });
  expect(submitted).toEqual(['own', 'own']);
  expect(Object.keys(await properties())).toEqual(['title']);
});

it('sees the form around a component that renders nothing', async () => {
  const model = reactive({ title: '', price: '9' });
  const schema = z.object({ title: z.string(), price: z.string() });
  const Tool = { setup: () => (useWebMCPForm(model, { ...book, schema }), () => null) };
  mountApp({
    components: { Tool },
    template: `<form><Tool />${fields}</form>`,
    setup: () => ({ model }),
  });
  expect(Object.keys(await properties())).toEqual(['title']);
});

it('does not hold a value to the limits of a control that shows it in other units', async () => {
  showForm(
    { v: 0.1 },
    { v: z.number() },
    '<input name="v" type="number" min="1" :value="model.v * 100" />',
  );
  expect((await call({ v: 0.2 })).result).toEqual({ v: 0.2 });
});

it('lets a list grow whose rows hide an empty field', async () => {
  const rows = z.array(z.object({ qty: z.int(), note: z.string() }));
  const controls = '<input v-for="(_, i) in model.rows" v-show="false" :name="`rows.${i}.note`" />';
  showForm({ rows: [{ qty: 1, note: '' }] }, { rows }, controls);
  expect((await call({ rows: [{ qty: 1 }, { qty: 2 }] })).result.rows).toHaveLength(2);
});

it('offers a group beside a search box of its name', async () => {
  const controls = '<input id="address" /><input name="address.city" />';
  showForm({ address: { city: '' } }, { address: z.object({ city: z.string() }) }, controls);
  expect(await call({ address: { city: 'Bonn' } })).toMatchObject({ submitted: true });
});
