/** The tag of the nearest `lang`, across shadow roots, or else the browser's. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const lang = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return lang ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : navigator.language);
}

/** Calls back whenever a `lang` in the document changes, until the observer is disconnected. */
export function watchLanguages(onChange: () => void): MutationObserver {
  const observer = new MutationObserver(onChange);
  observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  return observer;
}
