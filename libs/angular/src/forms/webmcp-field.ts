import {
  createMetadataKey,
  metadata,
  type PathKind,
  type SchemaPath,
  type SchemaPathRules,
} from '@angular/forms/signals';
import type { FieldHint } from '#core/forms';

export const FIELD_HINT = createMetadataKey<FieldHint, FieldHint>({
  getInitial: () => ({}),
  reduce: (earlier, hint) => ({ ...earlier, ...hint }),
});

/**
 * Tells agents what the form cannot show about a field. Use it beside the validators. A function
 * may read signals.
 *
 * @example
 * form(this.model, (p) => {
 *   webMCPField(p.room, { description: 'Room type', schema: { enum: ['single', 'double'] } });
 *   webMCPField(p.notes, { offer: false });
 * });
 */
export function webMCPField<Value, Kind extends PathKind = PathKind.Root>(
  path: SchemaPath<Value, SchemaPathRules.Supported, Kind>,
  hint: FieldHint | (() => FieldHint),
): void {
  metadata(path, FIELD_HINT, typeof hint === 'function' ? hint : (): FieldHint => hint);
}
