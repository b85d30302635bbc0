import { PLAIN } from '../../engine/numbers.ts';
import type { Language } from '../../i18n/languages.ts';
import { Locale } from '../../i18n/locale.ts';

/**
 * A language's words around figures such as 1234.5, which Moodle reads alike in every language. A learner who copied
 * 1,234 or ١٤٣٫٨ from a question would be marked wrong. No region writes so, hence no tag gives it.
 */
export function plainLocale(language: Language): Locale {
  const english = Locale.of(language, 'en');
  const ms: Locale['ms'] = (value) => `${english.ltr(PLAIN.figure(value))}\u00a0${english.words.common.ms}`;
  const count: Locale['count'] = (n) => ({ n, text: PLAIN.number(n) });
  return Object.assign(Object.create(english) as Locale, PLAIN, { ms, count });
}
