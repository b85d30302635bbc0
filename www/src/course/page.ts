import { languageOf } from '../i18n/languages.ts';
import { COURSE_WORDS } from './words.ts';

export const words = COURSE_WORDS[languageOf(document.documentElement.lang) ?? 'en'].value;

export const all = <T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T[] => [
  ...within.querySelectorAll<T>(selector),
];

/** Stops a click, and says beside a field what it needs first. */
export function refuse(click: Event, field: HTMLInputElement | HTMLTextAreaElement, reason: string): void {
  click.preventDefault();
  field.setCustomValidity(reason);
  field.reportValidity();
  field.addEventListener('blur', () => field.setCustomValidity(''), { once: true });
}

/** A count, in the digits of the page's widgets. */
export const counted = (count: number): string => count.toLocaleString(document.documentElement.lang);
