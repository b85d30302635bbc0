// What a comparison says where a run has only buckets.
import { html, type TemplateResult } from 'lit';
import type { Bounds, Comparison } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { rangeText, signOf } from '../histogram/bounds.ts';

export const hasHistogram = ({ bases }: Comparison): boolean => bases.some(({ isHistogram }) => isHistogram);

/** By the buckets alone, since two estimates can differ the wrong way. */
export function orderHeadline({ differences }: Comparison, i18n: Locale): TemplateResult {
  const shared = differences.filter(({ order }) => order);
  const lead = shared.find(({ of }) => of === 'p95') ?? shared.at(-1);
  const text = lead?.order
    ? i18n.histogramWords.compare.orders[lead.order](i18n.ltr(lead.of))
    : i18n.words.compare.nothingShared;
  return html`<p class="headline">${text}</p>`;
}

export const estimateCell = (value: number | null, bounds: Bounds, i18n: Locale): TemplateResult =>
  html`<bdo dir="ltr">${signOf(bounds)}&nbsp;${i18n.figure(value)}</bdo> <small>${rangeText(bounds, i18n)}</small>`;
