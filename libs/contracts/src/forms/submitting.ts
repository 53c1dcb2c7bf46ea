import { ToolError } from 'webmcp-adapters';
import { agent, deferred, runtime, until } from '../harness.js';
import { refusal } from './page.js';

export function describeSubmitting(open) {
  const itCancels = runtime.isCurrent ? it : it.skip;
  const never = () => deferred().promise;

  it('submits, and returns what the action did', async () => {
    const page = open({ submit: ({ name, price }) => ({ name, price }), readBack: ['guests'] });
    expect(await page.call({ name: 'Ada' })).toEqual({
      success: true,
      submitted: true,
      result: { name: 'Ada', price: 100 },
      values: { guests: 2 },
    });
  });

  it("runs the form's own action", async () => {
    const page = open({ submit: true });
    expect(await page.call({ name: 'Ada' })).toEqual({ success: true, submitted: true });
    expect(page.ownSubmissions()).toBe(1);
  });

  it.each([
    [{}, '/name', ''],
    [{ name: 'Ada', guests: '99' }, '/guests', '6'],
    [{ name: 'Ada', method: 'delivery' }, '/address/street', ''],
  ])('does not submit %j', async (input, path, text) => {
    const submit = jest.fn();
    expect(await open({ submit }).call(input)).toMatchObject(refusal(path, text));
    expect(submit).not.toHaveBeenCalled();
  });

  it('waits for the server to check a field', async () => {
    const submit = jest.fn();
    const checkEmail = (email) =>
      new Promise((resolve) =>
        setTimeout(resolve, 40, email === 'a@x.example' ? 'is taken' : undefined),
      );
    const page = open({ submit }, { checkEmail });
    expect(await page.call({ name: 'Ada', email: 'a@x.example' })).toMatchObject(
      refusal('/email', 'is taken'),
    );
    expect(submit).not.toHaveBeenCalled();
    expect(await page.call({ email: 'b@x.example' })).toMatchObject({ submitted: true });
  });

  it('submits again after a server error', async () => {
    const submit = jest.fn().mockImplementationOnce(() => page.rejectEmail('is blocked'));
    const page = open({ submit });
    const input = { name: 'Ada', email: 'a@x.example' };
    expect(await page.call(input)).toMatchObject(refusal('/email', 'is blocked'));
    expect(await page.call(input)).toMatchObject({ submitted: true });
    expect(submit).toHaveBeenCalledTimes(2);
  });

  it.each([new ToolError('Sold out.'), { error: 'Sold out.' }])(
    'fails when the action returns %p',
    async (returned) => {
      expect(await open({ submit: () => returned }).call({ name: 'Ada' })).toEqual({
        isError: true,
        code: 'failed',
        error: 'Sold out.',
      });
    },
  );

  it('makes calls take turns', async () => {
    const submit = async ({ name }) => {
      await new Promise((resolve) => setTimeout(resolve, 30));
      return [name, page.control('name').value];
    };
    const page = open({ submit });
    const replies = await Promise.all([page.call({ name: 'Ada' }), page.call({ name: 'Bo' })]);
    expect(replies.map(({ result }) => result)).toEqual([
      ['Ada', 'Ada'],
      ['Bo', 'Bo'],
    ]);
  });

  it("writes nothing during the person's submission", async () => {
    const page = open();
    const submission = deferred();
    await page.call({ name: 'Ada' });
    page.submitAsPerson(submission.promise);
    const call = page.call({ name: 'Bo' });
    for (let turn = 0; turn < 4; turn++) await agent.tools();
    expect(page.model().name).toBe('Ada');
    submission.resolve();
    await call;
    expect(page.model().name).toBe('Bo');
  });

  it('gives up on a validator that never settles, and takes the next call', async () => {
    const submit = jest.fn();
    const page = open({ submit, maxWaitMs: 500 }, { checkEmail: never });
    expect(await page.call({ name: 'Ada', email: 'a@x.example' })).toMatchObject({
      code: 'timeout',
    });
    expect(submit).not.toHaveBeenCalled();
    expect(await page.call({ email: '' })).toMatchObject({ submitted: true });
  });

  async function whileChecking(interrupt) {
    const [submit, check, caller] = [jest.fn(), deferred(), new AbortController()];
    const checkEmail = jest.fn(() => check.promise);
    const page = open({ submit }, { checkEmail });
    const call = page
      .call({ name: 'Ada', email: 'a@x.example' }, { signal: caller.signal })
      .catch((error) => error);
    await until(() => expect(checkEmail).toHaveBeenCalled());
    interrupt(page, caller);
    const outcome = await call;
    await agent.tools();
    check.resolve();
    for (let turn = 0; turn < 4; turn++) await agent.tools();
    expect(submit).not.toHaveBeenCalled();
    return outcome;
  }

  it('submits nothing if the form is destroyed while it waits', async () => {
    expect(await whileChecking((page) => page.destroy())).toMatchObject({ code: 'unavailable' });
  });

  itCancels('submits nothing if the call is cancelled while it waits', async () => {
    expect(await whileChecking((_, caller) => caller.abort())).toMatchObject({
      name: 'AbortError',
    });
  });

  it('asks after filling, with what is about to be submitted', async () => {
    const submit = jest.fn();
    const seen = [];
    const onConfirm = ({ input, message }) =>
      seen.push([input.guests, message, page.control('name').value]) > 1;
    const page = open({ submit, confirm: ({ name }) => `Book for ${name}?` }, { onConfirm });
    expect(await page.call({})).toMatchObject({ code: 'invalid_input' });
    expect(await page.call({ name: 'Ada' })).toMatchObject({ code: 'declined' });
    expect(seen).toEqual([[2, 'Book for Ada?', 'Ada']]);
    expect(submit).not.toHaveBeenCalled();
    expect(await page.call({})).toMatchObject({ submitted: true });
  });

  it.each(['name', 'note'])('submits nothing if the person edits %s while asked', async (field) => {
    const submit = jest.fn();
    const page = open(
      { submit, confirm: true },
      { onConfirm: () => page.type(field, 'edited').then(() => true) },
    );
    expect(await page.call({ name: 'Ada' })).toMatchObject({
      code: 'declined',
      error: expect.stringContaining('changed'),
    });
    expect(submit).not.toHaveBeenCalled();
  });
}
