// Gives one of our own pages what latency-lab.js gives any other, but downloads each element only when it is used.
import { WIDGET_WORDS } from '../i18n/catalogues.ts';
import { languageOf } from '../i18n/languages.ts';
import { inheritedLanguage } from '../ui/language.ts';
import { waitIn } from '../ui/pending.ts';
import { ELEMENTS, type Tag } from './index.ts';

const UNDEFINED = `:is(${Object.keys(ELEMENTS).join()}):not(:defined)`;

const awaited = new WeakSet<Element>();

/** Until it is defined, the element's own children are what shows. */
function awaitDefinition(element: Element): void {
  if (awaited.has(element)) return;
  awaited.add(element);
  void waitIn(element, () => {
    const language = languageOf(inheritedLanguage(element)) ?? 'en';
    return { parts: [ELEMENTS[element.localName as Tag], WIDGET_WORDS[language]], language, isTall: true };
  });
}

export function offerWidgets(): void {
  globalThis.LatencyLab ??= { load: async () => (await import('../engine/index.ts')).load() };
  const look = () => document.querySelectorAll(UNDEFINED).forEach(awaitDefinition);
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}
