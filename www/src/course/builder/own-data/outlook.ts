// What each learner will get from the instructor's data.
import { html, nothing } from 'lit';
import type { Fact } from '../../../engine/private.ts';
import { Locale } from '../../../i18n/locale.ts';
import type { Activity, Item } from '../activity.ts';
import { locale, words } from '../page.ts';
import { fitnessOf } from './fitness.ts';

const stepsOf = (item: Item): Partial<Record<string, Fact>> => Object.fromEntries(fitnessOf(item).variant?.steps ?? []);

/** Other seeds of a short list are not the list itself, so its seed is nothing to choose. */
export const offersSeed = (item: Item): boolean =>
  stepsOf(item).origin === 'sample' || item.attributes.seed !== '0' || Boolean(item.typed?.seed);

export function outlook(item: Item, { hasOwnVariants }: Activity): unknown {
  const { variant } = fitnessOf(item);
  if (!variant) return nothing;
  const { origin, sampleSize, listSize, isRounded } = stepsOf(item);
  const { gets } = words.ownExercises;
  const [shown = '', total = ''] = [sampleSize, listSize].map((count) => Locale.of(locale).number(Number(count)));
  const { working } = variant;
  const sentences = [
    origin === 'whole' && (hasOwnVariants ? gets.adapted(words.ownVariants) : gets.whole),
    origin === 'varied' && gets.varied,
    origin === 'sample' && (hasOwnVariants ? gets.ownSample : gets.sameSample)(shown, total),
    isRounded && gets.rounded,
    !item.attributes.target && item.attributes.values?.includes('timeout') && gets.noTimeouts,
    working && working.lower.rank === working.n && gets.slowest,
  ];
  return html`<div class="outlook"><b>${gets.title}</b>${sentences.map((each) => (each ? html`<p>${each}</p>` : nothing))}</div>`;
}
