import { languageOf } from '../i18n/languages.ts';
import { COURSE_WORDS } from './words.ts';

export const words = COURSE_WORDS[languageOf(document.documentElement.lang) ?? 'en'].value;

export const all = <T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T[] => [
  ...within.querySelectorAll<T>(selector),
];
