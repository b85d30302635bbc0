// When two spellings are one learner's name.
import { westernDigits } from '../seed.ts';

export const LONGEST_NAME = 80;

/** Signs that keyboards and habits exchange, and that have no marks to drop. */
const ALIKE: Record<string, string> = { ٱ: 'ا', ى: 'ي', ی: 'ي', ک: 'ك', ة: 'ه', ı: 'i', ß: 'ss', '’': "'", ʼ: "'" };

/** Accents, Arabic diacritics, hamza and tatweel. Other scripts' marks are vowels, which tell names apart. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** An email address, a username or an ID number, where a dot or a dash makes another person's. */
const isIdentifier = (name: string) => name.includes('@') || !tidyName(name).includes(' ');

/**
 * Without case, spaces, optional marks or a name's punctuation. Empty for a text that is no name.
 * A learner's numbers are drawn from it, so it never changes.
 */
export function nameKey(name: string): string {
  const key = westernDigits(name.normalize('NFKD'))
    .toLowerCase()
    .replaceAll('n\u0303', 'ñ')
    .replace(OPTIONAL_MARKS, '')
    .replace(/./gu, (sign) => ALIKE[sign] ?? sign)
    .replace(isIdentifier(name) ? /[\s\p{Control}]/gu : /[^\p{Letter}\p{Mark}\p{Number}]/gu, '');
  return /[\p{Letter}\p{Number}]/u.test(key) ? key : '';
}

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** As it is shown and handed in: on one line, with nothing that could turn the text around it. */
export const tidyName = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
