// The page's language and notation, which need not be the activity's.
import { html } from 'lit';
import { browsersTag, languageOf } from '../../i18n/languages.ts';
import { Locale } from '../../i18n/locale.ts';
import { undirected } from '../../i18n/text.ts';
import type { Names } from './names.ts';
import { RESULTS_WORDS } from './words.ts';

const language = languageOf(document.documentElement.lang) ?? 'en';

export const i18n = Locale.of(language, browsersTag(language));

export const words = RESULTS_WORDS[language].value;

export const names = JSON.parse(document.querySelector<HTMLElement>('[data-names]')?.dataset.names ?? '') as Names;

const counts = new Intl.NumberFormat(i18n.tag);
const percents = new Intl.NumberFormat(i18n.tag, { style: 'percent' });
const times = new Intl.DateTimeFormat(i18n.tag, {
  calendar: 'gregory',
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export const counted = (count: number): string => counts.format(count);

export const outOf = (part: number, whole: number): string => words.outOf(counted(part), counted(whole));

/** Only all is 100, and only none is 0. */
export const wholePercent = (part: number, whole: number): number =>
  Math.min(Math.max(Math.round((100 * part) / whole), part > 0 ? 1 : 0), part < whole ? 99 : 100);

export const percent = (part: number, whole: number): string => percents.format(wholePercent(part, whole) / 100);

export const timeOf = (iso: string): string => times.format(new Date(iso));

export const usersText = (text: string): unknown => html`<bdi>${undirected(text)}</bdi>`;
