import { language as ar } from './ar/language.ts';
import type { FrameWords } from './en/frame.ts';
import { language as en } from './en/language.ts';
import type { SiteWords } from './en/site.ts';
import type { StartingWords } from './en/starting.ts';
import { language as es } from './es/language.ts';

/** What a page knows of every language from the start. The other words are in catalogues, which it downloads. */
export interface LanguageBasics {
  /** In the language itself. */
  name: string;
  dir: 'ltr' | 'rtl';
  /** A BCP 47 tag for each way in which its readers write numbers. */
  notations: string[];
  frame: FrameWords;
  site: SiteWords;
  starting: StartingWords;
}

/** Each under its folder's name, in the order of the language switch. */
export const LANGUAGES = { es, ar, en };

export type Language = keyof typeof LANGUAGES;

export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const byLanguage = <T>(valueIn: (language: Language) => T) =>
  Object.fromEntries(ALL_LANGUAGES.map((language) => [language, valueIn(language)])) as Record<Language, T>;

export const directionOf = (language: Language): 'ltr' | 'rtl' => LANGUAGES[language].dir;

/** The language of a BCP 47 tag, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0] ?? '';
  return Object.hasOwn(LANGUAGES, primary) ? (primary as Language) : undefined;
}

/** The browser's own tag for a language. Its region decides the notation: es-MX writes 12.5 where es-ES writes 12,5. */
export const browsersTag = (language: Language): string =>
  navigator.languages.find((tag) => languageOf(tag) === language) ?? language;

/** Also takes es_MX, as some course systems write it. */
export function validTag(tag: string | null | undefined): string | undefined {
  try {
    return tag ? Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0] : undefined;
  } catch {
    return undefined;
  }
}
