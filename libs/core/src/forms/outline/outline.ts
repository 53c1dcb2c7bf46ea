import { isBlank, isPlainObject, without, type JsonObject } from '../../schema/json.js';
import type { FieldHint } from '../options.js';
import type { FormField, FormPort, Path } from '../port.js';
import { describeControls, isPicker, isUnusable } from './controls.js';
import type { DateStyle } from './dates.js';
import { entriesOf, outlineGroup } from './group.js';
import { outlineLeaf } from './leaf.js';
import { outlineList } from './list.js';
import { isSecretControl, isSecretName } from './secrets.js';

/** A field as agents may see it now. */
export interface Outline {
  readonly field: FormField;
  readonly path: Path;
  /** The dotted path, with `*` for each row. */
  readonly pattern: string;
  readonly hint: FieldHint;
  /** The keywords that the form's schema and the hints give it, without those about its insides. */
  readonly declared: JsonObject;
  /** Whether some of them come from a hint, and so are unknown to the form's validators. */
  readonly isHinted: boolean;
  readonly elements: readonly Element[];
  readonly required: boolean | undefined;
  readonly isLocked: boolean;
  readonly isSecret: boolean;
  /** Whether it is an object that a person picks whole. What is in it, such as a price, is locked. */
  readonly isPicked: boolean;
  readonly isList: boolean;
  readonly isRow: boolean;
  /** Whether it is to be offered, if its type can be told. */
  readonly isAllowed: boolean;
  /** What is published. A field that is not offered has none. */
  schema?: JsonObject;
  /** Whether it is offered with all the data in it. */
  isWhole?: boolean;
  children?: Map<string, Outline>;
  date?: DateStyle;
  /** For a list: what a row looks like, and whether rows hold anything that is not offered. */
  row?: Outline;
  keepsData?: boolean;
  /** For a group that takes any key: what a new entry looks like. */
  entry?: Outline;
}

/** What was once seen of a field, and may not show now. */
export interface Memory {
  isSecret?: boolean;
  hasSecretName?: boolean;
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

/** Insides are published field by field. Nothing is required in a patch, and no default applies. */
const NOT_PUBLISHED = ['properties', 'items', 'prefixItems', 'required', 'default'];

export function toDotted(path: string): string {
  return path[0] === '/' ? path.slice(1).replaceAll('/', '.') : path;
}

function ownValue(object: unknown, key: string): unknown {
  return Object.hasOwn(Object(object), key) ? (object as JsonObject)[key] : undefined;
}

/** Returns a function that works out what the form offers at that moment. */
export function createOutliner(port: FormPort): (hintsByPath?: object) => Outline {
  const memories = new Map<string, Memory>();

  return (hintsByPath = {}) => {
    const { root, schema: formSchema, simplify, findControls } = port.describe();
    const hints = new Map(
      Object.entries(hintsByPath).map(([path, hint]) => [toDotted(path), hint]),
    );

    const ancestors = new Set<unknown>();

    function visit(field: FormField, path: Path, pattern: string, outer: Inherited): Outline {
      const { value } = field;
      // A model may refer back to itself, as a tree's node does to its parent.
      if (ancestors.has(value)) return visit({ value: undefined }, path, pattern, {});
      const memory = memories.get(pattern) ?? {};
      memories.set(pattern, memory);
      const hint: FieldHint = Object.assign(
        {},
        field.hint,
        hints.get(pattern),
        hints.size && hints.get(path.join('.')),
      );
      const given = simplify && outer.declared ? simplify(outer.declared, value) : outer.declared;
      const keywords: JsonObject = Object.assign({}, given, hint.schema);
      const { properties, items, prefixItems, required } = keywords;
      const declared = without(keywords, NOT_PUBLISHED);
      const [named, possible = []] = findControls?.(path, value) ?? [];
      const elements = [field.elements, named, outer.elements].find((some) => some?.length) ?? [];

      const isList = Array.isArray(value) || (value == null && /array/.test(`${declared['type']}`));
      const entries =
        properties || !isPlainObject(value) ? undefined : entriesOf(declared, given && formSchema);
      const hasInsides = !declared['type'] && (isPlainObject(value) || field.children?.size);
      const hasFields = properties || entries || hasInsides;
      const isGroup = !path.length || (!isList && !declared['enum'] && Boolean(hasFields));
      // A switch such as `showPassword` is no secret.
      const maySecret = !isGroup && !isList && typeof value !== 'boolean';
      memory.isSecret ||=
        maySecret &&
        ((memory.hasSecretName ??= isSecretName(path)) ||
          possible.length > 0 ||
          elements.some(isSecretControl));

      const isLocked =
        Boolean(outer.isLocked || field.locked || declared['readOnly']) ||
        (elements.length > 0 && elements.every(isUnusable));
      const offer = hint.offer ?? outer.offer;
      const isBound = field.bound || outer.isBound;
      const isWanted = memory.isSecret ? hint.offer : (offer ?? (isBound || given !== undefined));

      const node: Outline = {
        field,
        path,
        pattern,
        hint,
        declared,
        elements,
        isList,
        isLocked,
        isHinted: Boolean(hint.schema || (given && !formSchema)),
        isRow: Boolean(outer.isRow),
        isSecret: memory.isSecret,
        isPicked: isGroup && !offer && !hint.schema && elements.some(isPicker),
        isAllowed: !isLocked && Boolean(isWanted),
        required: field.required ?? outer.required,
      };

      const visitChild = (key: string): Outline =>
        visit(
          field.children?.get(key) ?? { value: ownValue(value, key) },
          [...path, key],
          (pattern && `${pattern}.`) + (isList ? '*' : key),
          {
            declared: (isList
              ? (ownValue(prefixItems, key) ?? items)
              : (entries ?? ownValue(properties, key))) as JsonObject | undefined,
            // One control may stand for a whole list, or hide a secret anywhere in a group.
            elements: isList ? elements : elements.filter(isSecretControl),
            required: (required as string[] | undefined)?.includes(key),
            isRow: isList,
            isLocked: isLocked || node.isPicked,
            // The insides of a class instance are nothing that a person edits.
            isBound: isBound && (isList || isPlainObject(value) || value == null),
            offer,
          },
        );

      let notes: string[] = [];
      if (isList || isGroup) {
        const keys = [...new Set([properties, value].flatMap((part) => Object.keys(part ?? {})))];
        if (value) ancestors.add(value);
        node.children = new Map(keys.map((key) => [key, visitChild(key)]));
        ancestors.delete(value);
        if (entries) node.entry = visitChild('*');
        const isWithdrawn = isLocked || (offer === false && !keys.length);
        if (!isList) notes = outlineGroup(node);
        else if (!isWithdrawn) notes = outlineList(node, memory, () => visitChild('0'));
      } else {
        // A schema that gives a field no type is how a `Date` in it shows.
        const isOpaque = formSchema && given && !given['type'] && !given['anyOf'];
        notes = outlineLeaf(
          node,
          memory,
          Boolean(port.parsesDates || isOpaque),
          port.valueOfChoice,
        );
        if (!node.isAllowed) node.schema = undefined;
      }

      if (node.schema) {
        node.isWhole = [...(node.children?.values() ?? [])].every(holdsNothingBack);
        if (node.required && !isGroup) notes.push('Required to submit.');
        node.schema['description'] = describe(node, notes);
      }
      return node;
    }

    return visit(root, [], '', { declared: formSchema });
  };
}

function holdsNothingBack({ isWhole, isLocked, field }: Outline): boolean {
  return isWhole || (isLocked && isBlank(field.value));
}

function describe(
  { hint, declared, elements, isRow }: Outline,
  notes: string[],
): string | undefined {
  const meaning =
    hint.description ??
    (declared['description'] as string | undefined) ??
    (isRow ? '' : describeControls(elements));
  const lead = meaning && notes.length ? meaning.replace(/[.:*\s]*$/, '.') : meaning;
  return [lead, ...notes].filter(Boolean).join(' ') || undefined;
}
