/** @jest-environment node */
import { mountInspector } from 'webmcp-adapters/devtools';

test('does nothing on a server', () => {
  expect(() => mountInspector({ open: true }).dispose()).not.toThrow();
});
