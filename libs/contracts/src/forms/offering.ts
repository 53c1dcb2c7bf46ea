import { agent, registrations, runtime, until } from '../harness.js';
import { newBooking } from './booking.js';
import { refusal } from './page.js';

export function describeOffering(open) {
  it('publishes a closed schema of what a person could edit, with nothing required', async () => {
    const schema = await open().schema();
    expect(Object.keys(schema.properties).sort().join(' ')).toBe(
      'arrival city code country email from guests items method name newsletter note room tags to zip',
    );
    expect(schema.additionalProperties).toBe(false);
    expect(JSON.stringify(schema)).not.toContain('"required"');
    expect(schema.properties).toMatchObject({
      name: { type: 'string', description: 'Name. Required to submit.' },
      guests: { maximum: 6 },
      arrival: { format: 'date' },
      newsletter: { type: 'boolean' },
      method: { enum: ['pickup', 'delivery'] },
      room: {
        enum: ['single', 'double'],
        oneOf: [
          { const: 'single', title: 'One bed' },
          { const: 'double', title: 'Two beds' },
        ],
      },
      tags: { type: 'array', items: { type: 'string' } },
    });
    expect(JSON.stringify(schema.properties.zip)).toContain('{5}');
  });

  it.each([
    ['a read-only field', { price: 1 }, '/price'],
    ['a field with no control', { id: 1 }, '/id'],
    ['a hidden field', { address: { street: 'x' } }, '/address'],
    ['a password', { access: 'x' }, '/access'],
    ['card data', { cardNumber: '1' }, '/cardNumber'],
    ['a locked field in a row', { items: [{ price: 1 }, {}] }, '/items/0/price'],
    ['a wrong type', { guests: 'many' }, '/guests'],
    ['a value that is no option', { room: 'suite' }, '/room'],
    ['an ambiguous date', { arrival: '03/04/2030' }, '/arrival'],
  ])('refuses %s, and writes nothing', async (_, input, path) => {
    const submit = jest.fn();
    const page = open({ submit });
    expect(await page.call({ name: 'Ada', ...input })).toMatchObject(refusal(path));
    expect(page.model()).toEqual(newBooking());
    expect(submit).not.toHaveBeenCalled();
  });

  it('follows offer, description and schema hints', async () => {
    const page = open({
      fields: {
        note: { offer: false },
        '/id': { offer: true },
        price: { offer: true },
        name: { description: 'Guest', schema: { maxLength: 3 } },
      },
    });
    const { properties } = await page.schema();
    expect(['note', 'id', 'price'].filter((key) => key in properties)).toEqual(['id']);
    expect(properties.name).toMatchObject({
      description: 'Guest. Required to submit.',
      maxLength: 3,
    });
    expect(await page.call({ name: 'Adalbert' })).toMatchObject(refusal('/name', '3'));
  });

  it('keeps a password secret while it is shown, and never reads one back', async () => {
    const page = open({
      readBack: ['access', 'cardNumber', 'price', 'items.*.price'],
      fields: { cardNumber: { offer: true } },
    });
    await page.type('access', 'hunter2');
    page.element.querySelector('#reveal').click();
    await until(() => expect(page.control('access').type).toBe('text'));

    expect(await page.call({ access: 'x' })).toMatchObject(refusal('/access'));
    const reply = await page.call({ cardNumber: '4242' });
    expect(page.model().cardNumber).toBe('4242');
    expect(reply.values).toEqual({ price: 100, items: [{ price: 10 }, { price: 20 }] });
  });

  it('publishes no pattern that is stricter than one with flags', async () => {
    const page = open();
    expect(JSON.stringify((await page.schema()).properties.code)).not.toContain('"pattern"');
    expect(await page.call({ name: 'Ada', code: 'ABC' })).toMatchObject({ success: true });
    expect(await page.call({ code: '123' })).toMatchObject(refusal('/code'));
  });

  it('replies once dependent fields and choices are published', async () => {
    const page = open();
    await page.call({ method: 'delivery', country: 'de' });
    // Older runtimes cannot replace a tool until its call has ended.
    const [{ inputSchema }] = await (runtime.isCurrent
      ? document.modelContext.getTools()
      : agent.tools());
    expect(inputSchema.properties.city.enum).toEqual(['', 'Berlin']);
    expect(Object.keys(inputSchema.properties.address.properties)).toEqual(['street', 'floor']);
    expect(await page.call({ address: { street: 'Ring 1' }, city: 'Berlin' })).toMatchObject({
      success: true,
    });
  });

  it('reports a choice that the same call took away', async () => {
    const submit = jest.fn();
    const page = open({ submit });
    expect(await page.call({ name: 'Ada', country: 'de', city: 'Paris' })).toMatchObject(
      refusal('/city', 'Berlin'),
    );
    expect(submit).not.toHaveBeenCalled();
  });

  it('registers again for a change of schema, and not for typing', async () => {
    const page = open();
    await page.type('name', 'Ada');
    await page.type('guests', '');
    await page.call({ note: 'x', arrival: '2030-01-02' });
    await page.call({ arrival: null });
    await agent.tools();
    expect(registrations).toHaveBeenCalledTimes(1);

    page.element.querySelector('[value=delivery]').click();
    await until(async () => expect((await page.schema()).properties).toHaveProperty('address'));
  });
}
