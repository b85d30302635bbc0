// The language of the builder's own page, which need not be the activity's.
import { browsersTag, languageOf, type Language } from '../../i18n/languages.ts';
import { Locale } from '../../i18n/locale.ts';
import type { Item } from './activity.ts';
import type { Names } from './names.ts';
import { hasOwnData } from './own-data/item.ts';
import type { Chart } from './widgets.ts';
import { BUILDER_WORDS } from './words.ts';

export const language = languageOf(document.documentElement.lang) ?? 'en';

/** The browser's region decides the notation: es-MX types 12.5 where es-ES types 12,5. */
export const locale = browsersTag(language);

export const words = BUILDER_WORDS[language].value;

export const names = JSON.parse(document.querySelector<HTMLElement>('[data-names]')?.dataset.names ?? '') as Names;

function named(item: Item, inLanguage: Language, asked?: string): string {
  const [{ widget }, { kind = '', chart }] = [item, item.attributes];
  const { widgets, ownExercises } = BUILDER_WORDS[inLanguage].value;
  const title = names.kinds[inLanguage][kind] ?? kind;
  if (widget === 'exercise') return hasOwnData(item) ? ownExercises.name(title, asked) : title;
  return (widget === 'chart' ? names.charts[inLanguage][chart as Chart] : widgets[widget]?.[0]) ?? widget;
}

/** Before it has any settings. */
export const kindNameOf = (item: Item): string => named(item, language);

/** Two exercises on own data may differ only in their percentile, or in their target. */
export function nameOf(item: Item, inLanguage = language): string {
  if (!hasOwnData(item)) return named(item, inLanguage);
  const [{ percentile, target }, i18n] = [item.attributes, Locale.of(browsersTag(inLanguage))];
  const { inMs } = BUILDER_WORDS[inLanguage].value.ownExercises;
  const asked = percentile ? i18n.percentile(Number(percentile)) : target && inMs(i18n.number(Number(target)));
  return named(item, inLanguage, asked);
}
