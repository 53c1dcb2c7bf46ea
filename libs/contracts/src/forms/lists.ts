import { newBooking } from './booking.js';
import { refusal } from './page.js';

const [A, B] = newBooking().items;
const keyed = {
  fields: { items: { key: 'sku', create: () => ({ sku: 'new', qty: 1, price: 5 }) } },
};

export function describeLists(open) {
  it('replaces a list of plain values, from empty and back', async () => {
    const page = open();
    for (const tags of [['x', 'y'], ['y'], [], ['z']]) {
      expect(await page.call({ tags })).toMatchObject({ success: true });
      expect(page.model().tags).toEqual(tags);
    }
  });

  it('keeps the length of a list whose rows it cannot tell apart', async () => {
    const page = open();
    expect((await page.schema()).properties.items).toMatchObject({
      minItems: 2,
      maxItems: 2,
      description: expect.stringContaining('positional'),
    });
    expect(await page.call({ items: [{ qty: 5 }] })).toMatchObject(refusal('/items', 'exactly 2'));
    await page.call({ items: [{}, { qty: 5 }] });
    expect(page.model().items).toMatchObject([A, { ...B, qty: 5 }]);
  });

  it('keeps a locked price with its row as rows move, come and go', async () => {
    const page = open(keyed);
    await page.call({ items: [{ sku: 'b', qty: 9 }, { qty: 3 }, { sku: 'a' }] });
    expect(page.model().items).toMatchObject([
      { ...B, qty: 9 },
      { sku: 'new', qty: 3, price: 5 },
      A,
    ]);
    expect([0, 1, 2].map((row) => page.control(`items.${row}.qty`).value)).toEqual(['9', '3', '1']);

    await page.call({ items: [{ sku: 'a' }] });
    expect(page.model().items).toMatchObject([A]);
    await page.call({ items: [] });
    await page.call({ items: [{ qty: 4 }] });
    expect(page.model().items).toMatchObject([{ sku: 'new', qty: 4, price: 5 }]);
  });

  it.each([
    ['a key of its own making', [{ sku: 'zzz', qty: 1 }], '/items/0/sku'],
    ['a key used twice', [{ sku: 'a' }, { sku: 'a' }], '/items/1/sku'],
    ['a price in a new row', [{ qty: 1, price: 0 }], '/items/0/price'],
  ])('refuses %s, and leaves the rows as they were', async (_, items, path) => {
    const page = open(keyed);
    expect(await page.call({ name: 'Ada', items })).toMatchObject(refusal(path));
    expect(page.model()).toMatchObject({ name: '', items: [A, B] });
  });

  it('adds no row without create', async () => {
    const page = open({ fields: { items: { key: 'sku' } } });
    expect(await page.call({ items: [{ qty: 1 }] })).toMatchObject(
      refusal('/items/0/sku', '"a", "b"'),
    );
  });

  it('reports an invalid row at its new place', async () => {
    expect(await open(keyed).call({ name: 'Ada', items: [{ sku: 'b', qty: 0 }] })).toMatchObject(
      refusal('/items/0/qty', '1'),
    );
  });
}
