import { PAGE_CSS, PANEL_CSS } from './css.js';

/**
 * Styles the panel through constructed sheets, which a Content Security Policy allows where it
 * forbids `<style>`. Returns a way to take back what it added to the document.
 */
export function adoptStyles(root: ShadowRoot): () => void {
  const document = root.ownerDocument;
  // jsdom has none.
  if (!document.adoptedStyleSheets) return () => {};

  function sheetOf(css: string): CSSStyleSheet {
    // A sheet works only in the document of the window that made it.
    const sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  }

  const pageSheet = sheetOf(PAGE_CSS);
  root.adoptedStyleSheets = [sheetOf(PANEL_CSS)];
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageSheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((s) => s !== pageSheet);
  };
}
