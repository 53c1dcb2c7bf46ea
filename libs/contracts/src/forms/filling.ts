import { newBooking } from './booking.js';
import { refusal } from './page.js';

export function describeFilling(open) {
  it('keeps what the person typed, shows what it wrote, and does not submit', async () => {
    const page = open();
    await page.type('note', 'Ground floor');
    expect(
      await page.call({ name: 'Ada', guests: '3', room: 'DOUBLE', newsletter: 'true' }),
    ).toEqual({ success: true, submitted: false });

    expect(page.model()).toEqual({
      ...newBooking(),
      name: 'Ada',
      note: 'Ground floor',
      guests: 3,
      room: 'double',
      newsletter: true,
    });
    expect(['name', 'note', 'room'].map((field) => page.control(field).value)).toEqual([
      'Ada',
      'Ground floor',
      'double',
    ]);
    expect(page.control('newsletter').checked).toBe(true);
    expect(page.ownSubmissions()).toBe(0);
    if (page.isDirtyAndTouched)
      expect(['name', 'zip'].map(page.isDirtyAndTouched)).toEqual([true, false]);
  });

  it('says what still stands in the way', async () => {
    expect(await open().call({ note: 'x' })).toEqual({
      success: true,
      submitted: false,
      issues: [{ path: '/name', message: expect.any(String) }],
    });
  });

  it('fails for an invalid written field, which it leaves as a person would', async () => {
    const page = open();
    expect(await page.call({ name: 'Ada', guests: '99' })).toMatchObject(refusal('/guests', '6'));
    expect(page.control('guests').value).toBe('99');
  });

  it('merges groups', async () => {
    const page = open();
    await page.call({ method: 'delivery' });
    await page.type('address.floor', '3');
    await page.call({ address: { street: 'Ring 1' } });
    expect(page.model().address).toEqual({ street: 'Ring 1', floor: '3' });
  });

  it('writes the Date that the date input gives a person, and reads it back as that day', async () => {
    const page = open({ readBack: ['arrival'] });
    expect(await page.call({ arrival: '2030-03-04' })).toMatchObject({
      values: { arrival: '2030-03-04' },
    });
    expect(page.model().arrival.toJSON()).toBe('2030-03-04T00:00:00.000Z');
    await page.call({ arrival: null });
    expect(page.model().arrival).toBeNull();
  });

  it('clears an optional field that has a pattern', async () => {
    const page = open({ submit: () => {} });
    await page.type('zip', '12345');
    expect(await page.call({ name: 'Ada', zip: '' })).toMatchObject({ submitted: true });
    expect(page.control('zip').value).toBe('');
  });

  it('moves both ends of a range in one call', async () => {
    const page = open();
    expect(await page.call({ name: 'Ada', from: '2030-06-01', to: '2030-06-05' })).toEqual({
      success: true,
      submitted: false,
    });
    expect(await page.call({ to: '2030-05-05', from: '2030-05-02' })).not.toHaveProperty('issues');
    expect(await page.call({ to: '2030-05-01' })).toMatchObject(refusal('/to'));
  });

  it('asks before filling where there is nothing to submit', async () => {
    const page = open(
      { confirm: ({ name, guests }) => `${name}, ${guests}?` },
      { onConfirm: ({ message }) => message === 'Bo, 2?' },
    );
    expect(await page.call({ name: 'Ada' })).toMatchObject({ code: 'declined' });
    expect(page.model().name).toBe('');
    expect(await page.call({ name: 'Bo' })).toMatchObject({ success: true });
  });
}
