const HEIGHT = { open: 'min(42dvh, 380px)', tall: '85dvh' };

/** Makes the browser scroll what gets the focus to above the panel, not behind it. */
export const PAGE_CSS = `
:where(:root:has(> webmcp-inspector[data-size='open'])) { scroll-padding-bottom: ${HEIGHT.open}; }
`;

// Lengths are in pixels, because the page decides what a rem is.
export const PANEL_CSS = `
/* The host takes up the panel's height after the page, so all of the page can scroll into view. */
:host { all: initial !important; display: block !important; height: var(--height) !important; }
:host([data-size='closed']) { --height: 0px; }
:host([data-size='open']) { --height: ${HEIGHT.open}; }
:host([data-size='tall']) { --height: ${HEIGHT.tall}; }
@media print { :host { display: none !important; } }

* { box-sizing: border-box; margin: 0; }
.panel {
  color-scheme: light dark;
  --paper: light-dark(#ffffff, #16181d);
  --shade: light-dark(#f3f4f7, #21242c);
  --line: light-dark(#d5d9e0, #3a3f4b);
  --ink: light-dark(#1b1f27, #e8eaef);
  --muted: light-dark(#555d6b, #a6adbb);
  --accent: light-dark(#3545c4, #a3b0ff);
  --good: light-dark(#12662f, #77d99a);
  --warn: light-dark(#7a4b00, #f2c266);
  --bad: light-dark(#ad1f1f, #ff9f99);
  position: fixed; inset: auto 0 0; z-index: 2147483647; height: var(--height);
  display: flex; flex-direction: column; direction: ltr;
  font: 13px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  border-top: 1px solid var(--line); box-shadow: 0 -4px 20px #0002; overflow-wrap: anywhere;
}
:host([data-size='closed']) .panel {
  inset: auto 12px 12px auto; height: auto; overflow: hidden;
  border: 1px solid var(--line); border-radius: 8px;
}
:host([data-size='closed']) header { padding: 0; border: 0; }

h2, h3 { font-size: inherit; font-weight: 600; }
ul { padding: 0; list-style: none; }
code, pre, textarea { font: 12px/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { padding: 6px 8px; border-radius: 6px; background: var(--shade); white-space: pre-wrap; }
button, input, textarea {
  min-height: 28px; padding: 3px 10px; color: inherit; background: var(--paper);
  border: 1px solid var(--line); border-radius: 6px;
}
button, input { font: inherit; }
input::placeholder { color: var(--muted); }
textarea { display: block; width: 100%; padding: 6px 8px; resize: vertical; }
button { flex: none; cursor: pointer; }
button:hover { background: var(--shade); }
button[aria-disabled='true'] { color: var(--muted); border-style: dashed; cursor: default; }
button.primary, button[aria-pressed='true'] {
  color: var(--paper); background: var(--accent); border-color: var(--accent);
}
summary { padding: 3px 0; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
:is(.row, .toggle):focus-visible { outline-offset: -2px; }
[aria-expanded]::before {
  content: ''; display: inline-block; flex: none; width: 6px; height: 6px; margin: 0 8px 1px 0;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
[aria-expanded='true']::before { rotate: 45deg; }
.muted { color: var(--muted); }
.problem { color: var(--bad); }
.advice { color: var(--warn); }
ul.advice { padding-left: 8px; border-left: 2px solid; }
.unseen-text { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

header {
  display: flex; align-items: center; gap: 2px 8px; padding: 4px 12px 4px 2px;
  background: var(--shade); border-bottom: 1px solid var(--line);
}
.toggle { min-height: 34px; border: 0; background: none; font-weight: 600; }
.examples { display: flex; align-items: center; gap: 6px; padding: 3px; overflow-x: auto; }
.examples span { flex: none; }
.example { color: var(--accent); border-color: var(--accent); border-radius: 14px; }
.controls { display: flex; gap: 4px; margin-left: auto; }
.switch { display: none; }

.columns { flex: 1; min-height: 0; display: grid; grid-template: minmax(0, 1fr) / 1fr 1fr; }
section { min-width: 0; overflow-y: auto; overscroll-behavior: contain; scroll-padding-top: 42px; }
.calls { border-left: 1px solid var(--line); }
.bar {
  position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 12px;
  justify-content: space-between; padding: 5px 12px;
  background: var(--paper); border-bottom: 1px solid var(--line);
}
.bar input { flex: 0 1 200px; min-width: 0; }
.note { padding: 8px 12px; }
section > ul > li { border-bottom: 1px solid var(--line); }
.row {
  display: flex; flex-wrap: wrap; align-items: center; gap: 0 6px; width: 100%;
  padding: 5px 12px; border: 0; border-radius: 0; text-align: left;
}
.row::before { margin-right: 2px; }
.name { flex: 1 1 120px; font-weight: 600; }
.reason { flex-basis: 100%; padding-left: 14px; }
.badge { padding: 0 7px; border: 1px solid; border-radius: 10px; font-size: 11px; color: var(--muted); }
.registered, .done { color: var(--good); }
.registering, .running { color: var(--accent); }
.waiting, .flag { color: var(--warn); }
.error, .failed { color: var(--bad); }
.call { display: flex; align-items: center; }
.call .row { flex: 1; min-width: 0; }
.call .row + button { margin: 2px 12px 2px 0; }
.details, .runner { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.details { padding: 2px 12px 10px 26px; }
.description { white-space: pre-wrap; }
.actions, .exchange { display: flex; flex-wrap: wrap; gap: 6px; }
.exchange > * { flex: 1 1 200px; min-width: 0; }
.exchange > :last-child { flex-grow: 4; }

@media (width < 720px) {
  :host([data-size='closed']) { --height: 52px; }
  header { flex-wrap: wrap; column-gap: 0; padding-right: 8px; }
  .examples { order: 1; flex-basis: 100%; padding-left: 10px; }
  .switch { display: block; }
  .columns { grid-template-columns: 1fr; }
  .calls { border: 0; }
  .row .muted { order: 1; flex-basis: 100%; padding-left: 14px; }
  [data-column='Tools'] .calls, [data-column='Calls'] .tools { display: none; }
  /* Below this size, iOS zooms in on a field that gets the focus. */
  input, textarea { font-size: 16px; }
}
`;
