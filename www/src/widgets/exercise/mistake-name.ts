import type { Locale } from '../../i18n/locale.ts';

/** A few words for an instructor's report, where the learner's feedback would be too long. */
export function mistakeName(kind: string, code: string, { exerciseWords: { mistakeNames } }: Locale): string {
  const names = new Map(Object.entries(mistakeNames));
  return names.get(`${kind} ${code}`) ?? names.get(code) ?? code;
}
