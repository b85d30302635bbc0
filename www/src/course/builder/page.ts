// The language of the builder's own page, which need not be the activity's.
import { browsersTag, languageOf } from '../../i18n/languages.ts';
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

export function nameOf(item: Item, inLanguage = language): string {
  const [{ widget }, { kind = '', chart }] = [item, item.attributes];
  const { widgets, ownExercises } = BUILDER_WORDS[inLanguage].value;
  const title = names.kinds[inLanguage][kind] ?? kind;
  if (widget === 'exercise') return hasOwnData(item) ? ownExercises.name(title) : title;
  return (widget === 'chart' ? names.charts[inLanguage][chart as Chart] : widgets[widget]?.[0]) ?? widget;
}
