// What the catalogues build sentences from.

/** A count, and the same count written in the reader's notation. */
export interface Count {
  n: number;
  text: string;
}

/** Keeps p95, a formula or a signed number left to right inside an Arabic sentence. */
export const ltr = (text: string): string => `\u2066${text}\u2069`;

/** A user's text without direction controls or paragraph breaks, either of which would end an isolate around it. */
export const undirected = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, '').replace(/[\p{Cc}\u2029]/gu, ' ');

/** Keeps a user's text, of either direction, from reordering the sentence around it. */
export const isolated = (text: string): string => `\u2068${undirected(text)}\u2069`;

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks the form for a count, and writes the count where the form has a #. */
export function pluralIn(language: string): (count: Count, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return ({ n, text }, forms) => (forms[rules.select(n)] ?? forms.other).replace('#', text);
}
