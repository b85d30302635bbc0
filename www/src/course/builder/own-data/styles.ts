import css from './own-data.css';

/** Adopted, since a strict policy forbids a `<style>`. */
export function adoptOwnDataStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
