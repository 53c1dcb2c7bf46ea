import { onFieldLeftOut } from '#dev';
import type { JsonObject } from '../../schema/json.js';
import type { FieldHint } from '../options.js';
import type { FormField, FormReader, Path } from '../port.js';
import { describeControls, isUnusable } from './controls.js';
import type { DateStyle } from './dates.js';
import { outlineLeaf } from './leaf.js';
import { outlineList } from './list.js';
import { looksSecret } from './secrets.js';

/** A field as agents may see it now. */
export interface Outline {
  readonly field: FormField;
  readonly path: Path;
  /** The dotted path, with `*` for each row. */
  readonly pattern: string;
  readonly hint: FieldHint;
  /** What the form's schema and the hints say about it. */
  readonly declared: JsonObject;
  /** The part of that which comes from hints, and so is unknown to the form's validators. */
  readonly hinted: object | undefined;
  readonly elements: readonly Element[];
  readonly required: boolean | undefined;
  readonly isLocked: boolean | undefined;
  readonly isSecret: boolean;
  readonly isList: boolean;
  /** What is published. A field that is not offered has none. */
  schema?: JsonObject;
  /** Whether it is offered with everything in it. */
  isWhole?: boolean;
  children?: Map<string, Outline>;
  date?: DateStyle;
  /** For a list: what a row looks like, and whether rows hold anything that is not offered. */
  row?: Outline;
  keepsData?: boolean;
}

/** What was once seen of a field, and may not show now. */
export interface Memory {
  isSecret?: boolean;
  type?: string;
  isNullable?: boolean;
  utc?: boolean;
  row?: Outline;
}

/** What a field gets from the one around it. */
interface Inherited {
  declared?: JsonObject;
  elements?: readonly Element[];
  required?: boolean;
  isRow?: boolean;
  isLocked?: boolean;
  isBound?: boolean;
  offer?: boolean;
}

export function toDotted(path: string): string {
  return path[0] === '/' ? path.slice(1).replaceAll('/', '.') : path;
}

/** Returns a function that works out what the form offers at that moment. */
export function createOutliner(reader: FormReader): (hintsByPath?: object) => Outline {
  const memories = new Map<string, Memory>();

  return (hintsByPath = {}) => {
    const { root, schema, simplify, findControls } = reader.describe();
    const hints = new Map(
      Object.entries(hintsByPath).map(([path, hint]) => [toDotted(path), hint]),
    );

    function visit(field: FormField, path: Path, pattern: string, outer: Inherited): Outline {
      const { value } = field;
      const hint: FieldHint = { ...field.hint, ...hints.get(pattern) };
      const given = simplify && outer.declared ? simplify(outer.declared, value) : outer.declared;
      // Nothing is required in a patch, and no default applies.
      const {
        properties,
        items,
        required,
        default: _,
        ...declared
      } = { ...given, ...hint.schema } as JsonObject;
      const [named, possible = []] = findControls?.(path, value) ?? [];
      const elements = [field.elements, named, outer.elements].find((some) => some?.length) ?? [];
      const memory = memories.get(pattern) ?? memories.set(pattern, {}).get(pattern)!;

      const isList = Array.isArray(value) || (value == null && /array/.test(`${declared['type']}`));
      const isPlain =
        Object.getPrototypeOf(Object.getPrototypeOf(value ?? 0) ?? {}) === null &&
        typeof value === 'object' &&
        !!value;
      const isGroup =
        !isList &&
        !declared['enum'] &&
        (properties || !path.length || (!declared['type'] && (isPlain || field.children?.size)));
      // A switch such as `showPassword` is no secret.
      memory.isSecret ||=
        !isGroup &&
        !isList &&
        typeof value !== 'boolean' &&
        looksSecret(path, [...elements, ...possible]);

      const node: Outline = {
        field,
        path,
        pattern,
        hint,
        declared,
        hinted: hint.schema || (given && !schema) ? declared : undefined,
        elements,
        isList,
        isSecret: memory.isSecret,
        required: field.required ?? outer.required,
        isLocked:
          outer.isLocked ||
          field.locked ||
          declared['readOnly'] === true ||
          (elements.length > 0 && elements.every(isUnusable)),
      };
      const offer = hint.offer ?? outer.offer;
      const isBound = field.bound || outer.isBound;
      const isAllowed =
        !node.isLocked && (node.isSecret ? hint.offer : (offer ?? (isBound || given)));

      const visitChild = (key: string, child?: FormField): Outline =>
        visit(
          child ?? {
            value: Object.hasOwn(Object(value), key) ? (value as JsonObject)[key] : undefined,
          },
          [...path, key],
          (pattern && `${pattern}.`) + (isList ? '*' : key),
          {
            declared: (isList
              ? items
              : Object.hasOwn(Object(properties), key)
                ? (properties as JsonObject)[key]
                : undefined) as JsonObject,
            // One control, such as a password box, may stand for a whole group or list.
            elements: isList ? elements : elements.filter((element) => looksSecret([], [element])),
            required: (required as string[] | undefined)?.includes(key),
            isRow: isList,
            isLocked: node.isLocked,
            // The insides of a class instance are nothing that a person edits.
            isBound: isBound && (isList || isPlain),
            offer,
          },
        );

      let notes: string[] = [];
      if (isList || isGroup) {
        const keys = [
          ...(field.children?.keys() ?? []),
          ...Object.keys({ ...(properties as object), ...(value as object) }),
        ];
        node.children = new Map(
          [...new Set(keys)].map((key) => [key, visitChild(key, field.children?.get(key))]),
        );
      }
      if (isList) notes = outlineList(node, memory, () => visitChild('0'));
      else if (isGroup) outlineGroup(node);
      else notes = outlineLeaf(node, memory, !!outer.isRow, reader.parsesDates);

      const isUntyped =
        !node.schema && !node.children?.size && !outer.isRow && !elements[0]?.matches('select');
      if (
        isUntyped &&
        path.length &&
        (isAllowed || (isList && !node.isLocked && offer !== false))
      ) {
        onFieldLeftOut(reader, pattern);
      }
      if (
        node.children
          ? path.length && (node.isLocked || (!node.children.size && offer === false))
          : !isAllowed
      )
        node.schema = undefined;

      node.isWhole =
        !!node.schema && [...(node.children?.values() ?? [])].every((child) => child.isWhole);
      if (node.schema) {
        const meaning =
          hint.description ??
          declared['description'] ??
          (outer.isRow ? '' : describeControls(elements));
        if (node.required && !isGroup) notes.push('Required to submit.');
        const lead = meaning && notes.length ? `${meaning}`.replace(/[.:*\s]*$/, '.') : meaning;
        node.schema['description'] = [lead, ...notes].filter(Boolean).join(' ') || undefined;
      }
      return node;
    }

    return visit(root, [], '', { declared: schema });
  };
}

function outlineGroup(node: Outline): void {
  const offered = [...node.children!].filter(([, child]) => child.schema);
  if (!offered.length && node.path.length) return;
  node.schema = {
    type: 'object',
    properties: Object.fromEntries(offered.map(([key, child]) => [key, child.schema])),
    additionalProperties: false,
  };
}
