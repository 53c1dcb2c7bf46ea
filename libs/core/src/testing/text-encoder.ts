/** The validator needs a `TextEncoder` to load, and Jest's jsdom has none. Returns a way to undo. */
export function provideTextEncoder(): () => void {
  if ('TextEncoder' in globalThis) return () => {};
  class TextEncoder {
    encode(text = ''): Uint8Array {
      return Uint8Array.from(unescape(encodeURIComponent(text.toWellFormed())), (byte) =>
        byte.charCodeAt(0),
      );
    }
  }
  Object.assign(globalThis, { TextEncoder });
  return () => void Reflect.deleteProperty(globalThis, 'TextEncoder');
}
