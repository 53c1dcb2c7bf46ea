import { agent } from '../harness.js';
import type { FormDriver } from './booking.js';

export function openPage(
  driver: FormDriver,
  options = {},
  { checkEmail = async () => undefined, ...app } = {},
) {
  const page = driver({ name: 'book', description: 'Books a room.', ...options }, app, {
    checkEmail,
  });
  const control = (field) => page.element.querySelector(`[data-field="${field}"]`);
  return {
    ...page,
    control,
    call: (input, callOptions?) => agent.call('book', input, callOptions),
    schema: async () => (await agent.tools())[0].inputSchema,
    async type(field, text) {
      await agent.tools();
      typeInto(control(field), text);
    },
  };
}

export const refusal = (path, text = '') => ({
  isError: true,
  code: 'invalid_input',
  issues: [{ path, message: expect.stringContaining(text) }],
});

export function typeInto(control, text) {
  control.value = text;
  control.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertText' }));
}
