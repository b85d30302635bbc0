// When two spellings are one learner's name.

export const LONGEST_NAME = 80;

/** Letters that keyboards and habits exchange, and that have no marks to drop. */
const ALIKE: Record<string, string> = { ٱ: 'ا', ى: 'ي', ی: 'ي', ک: 'ك', ة: 'ه', ı: 'i', ß: 'ss' };

/**
 * Without case, spaces, punctuation, accents, Arabic diacritics, hamza or tatweel. Empty for a text that is no name.
 * A learner's numbers are drawn from it, so it never changes.
 */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]|[\u0640\u02bc]/gu, '')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/./gu, (letter) => ALIKE[letter] ?? letter);

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** As it is shown and handed in: on one line, with nothing that could turn the text around it. */
export const tidyName = (typed: string): string =>
  typed
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
