// Notation and the link.
import { html, type TemplateResult } from 'lit';
import type { Report } from '../../engine/private.ts';
import { Locale } from '../../i18n/locale.ts';
import { menu } from '../../ui/controls.ts';
import { copyButton } from '../../ui/copy-button.ts';
import { isToolFormat } from '../../ui/format-name.ts';

/** Longer links are cut short by chat and mail programs, and at last by browsers. */
const MOST_VALUES_IN_A_LINK = 5000;

/** A link is a plain list: it has no place for failures, times, buckets or a summary. */
export const fitsInALink = ({ kind, counts, format, window, notes }: Report): boolean =>
  kind === 'samples' &&
  !notes.some(({ code }) => code === 'already-summarised') &&
  !counts.failed &&
  !window &&
  (!counts.timeouts || !isToolFormat(format)) &&
  (counts.total ?? 0) <= MOST_VALUES_IN_A_LINK;

const NOTATIONS = ['en', 'es', 'ar-EG'];

export function notationMenu(i18n: Locale, onChange: (tag: string) => void): TemplateResult {
  const example = (tag: string) => Locale.of('en', tag).number(12345.6);
  const tags = NOTATIONS.map((tag) => (example(tag) === example(i18n.tag) ? i18n.tag : tag));
  const options = [...new Set([...tags, i18n.tag])].map((tag) => [tag, example(tag)] as const);
  return menu({ name: 'notation', label: i18n.words.playground.notation, options, value: i18n.tag, onChange });
}

export function linkField(link: string | undefined, i18n: Locale): TemplateResult {
  const { playground } = i18n.words;
  if (link === undefined)
    return html`<p class="small">${playground.tooManyForLink(i18n.number(MOST_VALUES_IN_A_LINK))}</p>`;
  return html`<div class="link">
      <input name="link" dir="ltr" readonly aria-label=${playground.link} .value=${link}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
      ${copyButton(() => link, i18n, playground.copyLink)}
    </div>
    <p class="small">${playground.linkNote}</p>`;
}
