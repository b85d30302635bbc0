/** The tag of the nearest `lang`, across shadow roots, or else the browser's. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const lang = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return lang ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : navigator.language);
}
