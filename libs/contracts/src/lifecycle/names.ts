import { agent, consoleOutput, names, tool, until } from '../harness.js';
import type { Driver } from './driver.js';

const saying = (answer, options = {}) => tool({ execute: () => answer, ...options });

export function describeNames(start: Driver) {
  it('stays with the first owner, and passes on in order', async () => {
    const mount = start();
    const rows = ['a', 'b', 'c'].map((row) => mount(saying(row)));
    expect(await agent.call('act')).toBe('a');
    expect(rows.map((row) => row.state().status)).toEqual(['registered', 'waiting', 'waiting']);

    rows[0].unmount();
    expect(await agent.call('act')).toBe('b');
    rows[1].update(saying('b', { enabled: false }));
    expect(await agent.call('act')).toBe('c');
    rows[1].update(saying('b'));
    expect(await agent.call('act')).toBe('c');
  });

  it.each(['old', 'new'])('survives a swap in which the %s view acts first', async (first) => {
    const mount = start();
    const old = mount(saying('old'));
    await names();
    if (first === 'old') old.unmount();
    mount(saying('new'));
    if (first === 'new') old.unmount();
    expect(await agent.call('act')).toBe('new');
  });

  it('lends a name to an override, and gets it back', async () => {
    const mount = start();
    const page = mount(saying('page'));
    const dialog = mount(saying('dialog', { override: true }));
    const nested = mount(saying('nested', { override: true }));
    expect(await agent.call('act')).toBe('nested');
    expect(page.state().status).toBe('waiting');
    nested.unmount();
    expect(await agent.call('act')).toBe('dialog');
    dialog.unmount();
    expect(await agent.call('act')).toBe('page');
  });

  it('passes on a name whose owner the browser refused', async () => {
    const mount = start({ onError() {} });
    mount(saying('refused', { description: '' }));
    mount(saying('next'));
    expect(await agent.call('act')).toBe('next');
  });

  it('frees the old name on a rename', async () => {
    const mount = start();
    const first = mount(saying('first'));
    mount(saying('second'));
    await names();
    first.update(saying('first', { name: 'renamed' }));
    expect([await agent.call('act'), await agent.call('renamed')]).toEqual(['second', 'first']);
  });

  it('warns of a wait that lasts', async () => {
    const mount = start();
    mount(tool());
    mount(tool());
    await until(() => expect(consoleOutput).toEqual([expect.stringContaining('"act" is waiting')]));
    consoleOutput.length = 0;
  });
}
