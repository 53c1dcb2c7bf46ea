import type { JsonObject } from '../schema/json.js';
import type { FieldHint } from './options.js';
import type { Outline } from './outline/outline.js';

export type Path = readonly string[];

/** A value of `undefined` removes an entry. */
export type Write = [path: Path, value: unknown];

/** What a form library knows about one field. The core decides what follows from it. */
export interface FormField {
  value: unknown;
  /** A person has a control for it. */
  bound?: boolean;
  /** Hidden, disabled or read-only. */
  locked?: boolean;
  required?: boolean;
  /** The controls that are bound to it. */
  elements?: readonly Element[];
  /** The type that its control puts in the model, whatever it holds now. */
  type?: string;
  min?: number | Date;
  max?: number | Date;
  minLength?: number;
  maxLength?: number;
  patterns?: readonly RegExp[];
  format?: string;
  hint?: FieldHint;
  /** Left out, they are taken from the value. */
  children?: Map<string, FormField>;
}

/** Controls that are found by name: those that surely belong to a field, and those that may. */
export type ControlFinder = (path: Path, value: unknown) => [sure: Element[], possible: Element[]];

export interface FormIssue {
  /** A JSON Pointer. */
  path: string;
  message: string;
}

/** The form's judgement of what it holds, and the value that it would submit. */
export interface Verdict {
  issues: FormIssue[];
  value: unknown;
}

/** A row that stays, by its present index, or a new one. */
export type RowSource = { from: number } | { fresh: unknown };

/** What a form library must be able to do for its forms to be tools. */
export interface FormPort {
  /** The form itself. Tools on the same one take turns. */
  identity(): object;
  /** The form as it is now. */
  describe(): {
    root: FormField;
    /** For a form whose fields are those in a schema. */
    schema?: JsonObject;
    /** Reduces a part of that schema to plain keywords, for this value. */
    simplify?(schema: JsonObject, value: unknown): JsonObject | undefined;
    findControls?: ControlFinder;
  };
  /** Whether the library fills an empty date control with a `Date`, rather than text. */
  readonly parsesDates?: boolean;
  /** The model's value for an `<option>` or a radio button, where the page shows a stand-in. */
  readonly valueOfChoice?: (choice: Element) => unknown;
  write(writes: readonly Write[]): void;
  /** Marks a written field as dirty and touched. */
  touch?(path: Path): void;
  /** For lists that are more than their value. Returns a way to undo it, or leaves it to `write`. */
  setRows?(path: Path, rows: RowSource[]): (() => void) | undefined;
  /** Commits what the person has entered and the form still holds back. */
  flush?(): void;
  /** Forgets what a server said about the last submission. */
  clearServerErrors?(): void;
  isPending?(): boolean;
  isSubmitting?(): boolean;
  validate(outline: Outline): Verdict | Promise<Verdict>;
  /** Runs `action`, or else the form's own. Resolves to a server's objections, if there were any. */
  submit(outline: Outline, action?: () => Promise<unknown>): Promise<FormIssue[] | undefined>;
}
