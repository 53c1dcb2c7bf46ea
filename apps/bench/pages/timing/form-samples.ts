import { browser, call, listed } from '../agent';
import { times } from '../collections';
import {
  FORM_TOOL,
  modelOf,
  type FormSubject,
  type Model,
  type MountedForm,
} from '../forms/form-subject';
import { idle, settled } from '../waiting';
import { timed, verify, type Sample } from './sample';

const FIELDS = 200;
const EDITED = 'field100';

async function verifyPublished(fields: number): Promise<void> {
  const { inputSchema } = await listed(FORM_TOOL.name);
  verify(Object.keys((inputSchema as { properties: object }).properties).length, fields);
}

/** Runs `measure` on a form that is the only one in the page, and has come to rest. */
function withForm(
  subject: FormSubject,
  fields: number,
  measure: (form: MountedForm, submitted: Model[]) => Promise<number>,
): Sample {
  return async () => {
    const submitted: Model[] = [];
    const form = subject.mount(fields, (value) => void submitted.push({ ...value }));
    if (subject.hasTool) await verifyPublished(fields);
    await settled();
    await idle();
    const time = await measure(form, submitted);
    form.unmount();
    await settled();
    return time;
  };
}

const editedInput = (form: MountedForm): HTMLInputElement =>
  form.element.querySelectorAll('input')[Object.keys(form.value()).indexOf(EDITED)]!;

function type(input: HTMLInputElement, text: string): void {
  input.value = text;
  input.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertText' }));
}

/** Script time from the `input` event until the view is rendered. */
export const keystroke = (subject: FormSubject): Sample =>
  withForm(subject, FIELDS, async (form) => {
    const input = editedInput(form);
    const time = await timed(100, (index) => {
      type(input, `typed ${index}`);
      return form.render();
    });
    verify(form.value()[EDITED], 'typed 99');
    return time;
  });

/** The callbacks that `action` puts off for longer than a frame, taken from their timers. */
function deferredBy(action: () => void): (() => void)[] {
  const { setTimeout } = window;
  const deferred: (() => void)[] = [];
  const intercept = (callback: () => void, delay = 0): unknown =>
    delay > 16 ? (deferred.push(callback), setTimeout(() => {})) : setTimeout(callback, delay);
  Object.assign(window, { setTimeout: intercept });
  action();
  Object.assign(window, { setTimeout });
  return deferred;
}

/** The work that a keystroke leaves for the next pause in typing, run without waiting for one. */
export const typingPause = (subject: FormSubject): Sample =>
  withForm(subject, FIELDS, async (form) => {
    const pauses = 10;
    let total = 0;
    for (let pause = 0; pause < pauses; pause++) {
      const deferred = deferredBy(() => type(editedInput(form), `typed ${pause}`));
      verify(deferred.length, 1);
      await form.render();
      total += await timed(1, () => {
        deferred[0]!();
        return form.render();
      });
    }
    return total / pauses;
  });

export const changeFromCode = (subject: FormSubject): Sample =>
  withForm(subject, FIELDS, async (form) => {
    const time = await timed(20, (index) => {
      form.set(EDITED, `set ${index}`);
      return form.render();
    });
    verify(editedInput(form).value, 'set 19');
    return time;
  });

/** The round trip of a call that fills every field and submits. */
export const formCall = (subject: FormSubject, fields: number, count: number): Sample =>
  withForm(subject, fields, async (form, submitted) => {
    await call(FORM_TOOL.name, modelOf(fields));
    const tool = await listed(FORM_TOOL.name);
    const inputs = times(count, (index) => modelOf(fields, `sent ${index}`));
    const time = await timed(count, async (index) => {
      verify(JSON.parse(await browser.executeTool(tool, inputs[index])).success, true);
      // Ours has rendered by now. This makes every subject pay for showing what it wrote.
      if (form.element.querySelector('input')!.value !== `sent ${index}`) await form.render();
    });
    verify(submitted.slice(1), inputs);
    return time;
  });

/** From mount until the form is rendered and its tool, if it has one, is listed. */
export const formMount =
  (subject: FormSubject, fields: number): Sample =>
  async () => {
    const start = performance.now();
    const form = subject.mount(fields);
    if (subject.hasTool) await verifyPublished(fields);
    else await browser.getTools();
    const time = performance.now() - start;
    verify(form.element.querySelectorAll('input').length, fields);
    form.unmount();
    await settled();
    await idle();
    return time;
  };
