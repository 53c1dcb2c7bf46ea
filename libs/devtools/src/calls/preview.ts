/**
 * A value as indented JSON, cut off after `limit` characters. It stops reading there too, so a
 * huge or circular value costs no more than a small one, and the text keeps no hold on the value.
 */
export function preview(value: unknown, limit: number): string {
  let text = '';

  function write(item: unknown, indent: string): void {
    const json = (item as { toJSON?: unknown } | null | undefined)?.toJSON;
    const plain: unknown = typeof json === 'function' ? json.call(item) : item;
    if (typeof plain === 'string') text += JSON.stringify(plain.slice(0, limit));
    else if (typeof plain !== 'object' || plain === null) text += String(plain);
    else writeMembers(plain as Record<string, unknown>, indent);
  }

  function writeMembers(container: Record<string, unknown>, indent: string): void {
    const isArray = Array.isArray(container);
    let separator = '';
    text += isArray ? '[' : '{';
    for (const key of isArray ? container.keys() : Object.keys(container)) {
      if (text.length > limit) return;
      if (!isArray && container[key] === undefined) continue;
      text += `${separator}\n${indent}  `;
      if (!isArray) text += `${JSON.stringify(`${key}`.slice(0, limit))}: `;
      write(container[key], `${indent}  `);
      separator = ',';
    }
    text += `${separator && `\n${indent}`}${isArray ? ']' : '}'}`;
  }

  try {
    write(value, '');
  } catch {
    // A getter threw. This runs inside the application's call, which must not suffer for it.
    return `${text.slice(0, limit)}… (cannot be read)`;
  }
  return text.length > limit ? `${text.slice(0, limit).toWellFormed()}… (cut off)` : text;
}
