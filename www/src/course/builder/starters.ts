// Activities to begin from.
import { laterSeed } from '../../engine/seed.ts';
import { languageOf } from '../../i18n/languages.ts';
import { differs } from '../../ui/differs.ts';
import { item, type Activity, type Item } from './activity.ts';
import { locale } from './page.ts';
import type { BuilderWords } from '../../i18n/en/builder.ts';
import { BUILDER_WORDS } from './words.ts';

export const exercise = (kind: string, seed: number): Item => item('exercise', { kind, seed: String(seed) });

const ITEMS = {
  practice: ({ starterNote }: BuilderWords) => [
    item('chart', { chart: 'mean-vs-p95' }, starterNote),
    exercise('median-and-mean', 1),
    exercise('percentile-by-hand', 3),
  ],
  chart: () => [item('chart', { chart: 'tail-signature', preset: 'long-tail' })],
  quiz: () =>
    ['explain-a-run', 'median-and-mean', 'percentile-by-hand', 'read-signatures', 'judge-a-run'].map((kind) =>
      exercise(kind, 3),
    ),
  blank: () => [],
};

export type Starter = keyof typeof ITEMS;

export const STARTERS = Object.keys(ITEMS) as Starter[];

const wordsIn = (lang: string) => BUILDER_WORDS[languageOf(lang) ?? 'en'].value;

export function startFrom(starter: Starter, lang = locale): Activity {
  const words = wordsIn(lang);
  const [, title] = words.starters[starter];
  // With fixed ids, a second press changes nothing, and so is no step to undo.
  const items = ITEMS[starter](words).map((each, index) => ({ ...each, id: `${starter}-${index}` }));
  return { lang, title, introduction: '', items, hasOwnVariants: true, theme: 'light' };
}

/** Whether a starter would give it again. */
export const isUntouched = (activity: Activity): boolean =>
  STARTERS.some((starter) => !differs(activity, startFrom(starter, activity.lang)));

/** A starter's words follow the language until the instructor edits them. */
export function setLanguage(activity: Activity, lang: string): void {
  const [from, to] = [wordsIn(activity.lang), wordsIn(lang)];
  const starter = STARTERS.find((each) => from.starters[each][1] === activity.title);
  if (starter) activity.title = to.starters[starter][1];
  for (const each of activity.items) if (each.note === from.starterNote) each.note = to.starterNote;
  activity.lang = lang;
}

export const anotherSeed = (seed: number): number => laterSeed(seed, 1 + Math.floor(Math.random() * 999));
