// What each learner will get from the instructor's data.
import { html, nothing } from 'lit';
import type { Fact } from '../../../engine/private.ts';
import { Locale } from '../../../i18n/locale.ts';
import { notice } from '../../../ui/notice.ts';
import type { Activity, Item } from '../activity.ts';
import { locale, words } from '../page.ts';
import { alikeIn, fitnessOf, VARIANTS_TRIED } from './fitness.ts';

const stepsOf = (item: Item): Partial<Record<string, Fact>> => Object.fromEntries(fitnessOf(item).variant?.steps ?? []);

/** Other seeds of a short list are not the list itself, so its seed is nothing to choose. */
export const offersSeed = (item: Item): boolean =>
  stepsOf(item).origin === 'sample' || item.attributes.seed !== '0' || Boolean(item.typed?.seed);

const written = (count?: Fact) => Locale.of(locale).number(Number(count));

/** What becomes of the requests that did not succeed. */
function unsuccessful({ attributes: { kind, values = '' } }: Item): (string | false)[] {
  const { gets } = words.ownExercises;
  const entries = values.toLowerCase().split(',');
  const counts = (['failed', 'timeout'] as const).map(
    (word) => [word, entries.filter((entry) => entry.trim() === word).length] as const,
  );
  const fate = kind === 'share-within-target' ? gets.inTotal : gets.leftOut;
  return counts.map(([word, count]) => count > 0 && `${gets[word](written(count), written(entries.length))} ${fate}`);
}

export function outlook(item: Item, { hasOwnVariants }: Activity): unknown {
  const { variant } = fitnessOf(item);
  if (!variant) return nothing;
  const { origin, sampleSize, listSize, isRounded } = stepsOf(item);
  const { gets } = words.ownExercises;
  const [{ working }, alike] = [variant, alikeIn(item)];
  const sentences = [
    origin === 'whole' && (hasOwnVariants ? gets.adapted(words.ownVariants) : gets.whole),
    origin === 'varied' && gets.varied,
    origin === 'sample' && (hasOwnVariants ? gets.ownSample : gets.sameSample)(written(sampleSize), written(listSize)),
    isRounded && gets.rounded,
    ...unsuccessful(item),
    working && working.lower.rank === working.n && gets.slowest,
  ];
  return html`<div class="outlook"><b>${gets.title}</b>${sentences.map((each) => (each ? html`<p>${each}</p>` : nothing))}</div>
    ${alike ? html`<div class="own-data">${notice(words.ownExercises.alike(written(alike), written(VARIANTS_TRIED)))}</div>` : nothing}`;
}
