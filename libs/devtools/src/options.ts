/** A call that the inspector offers as a button. */
export interface InspectorExample {
  /** The button's text. */
  label: string;
  /** The name of the tool, which is looked up at each click. */
  tool: string;
  /** Default: `{}`. */
  input?: object;
}

/** How the inspector starts. */
export interface InspectorOptions {
  /** Calls to offer as one-click buttons. */
  examples?: readonly InspectorExample[];
  /** Starts with the panel open, instead of only its button. Default: `false`. */
  open?: boolean;
  /** The document to inspect and to appear in. Default: the page's own. */
  document?: Document;
}

/** A mounted inspector. */
export interface Inspector {
  /** Removes the panel, and cancels the running calls that it started. */
  dispose(): void;
}
