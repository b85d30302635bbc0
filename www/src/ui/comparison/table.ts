import { html, nothing, type TemplateResult } from 'lit';
import type { Bounds, Comparison, Difference } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { estimateCell } from './estimates.ts';
import { tone } from './headline.ts';

const signed = (value: number | null, i18n: Locale) => (value && value > 0 ? '+' : '') + i18n.figure(value);

function range({ interval: { low, high }, finding }: Difference, i18n: Locale): string {
  if (low !== null && high !== null) return `${signed(low, i18n)}\u00a0… ${signed(high, i18n)}`;
  if (finding !== 'real-change') return '';
  return low === null ? `≤ ${signed(high, i18n)}` : `≥ ${signed(low, i18n)}`;
}

export function differenceTable({ differences }: Comparison, i18n: Locale): TemplateResult {
  const { charts, common, compare } = i18n.words;
  const isJudged = differences.some(({ finding }) => finding);
  const cell = (value: number | null, bucket: Bounds | null) =>
    html`<td>${bucket ? estimateCell(value, bucket, i18n) : html`<bdo dir="ltr">${i18n.figure(value)}</bdo>`}</td>`;
  const row = (difference: Difference) => {
    const { of, a, b, change, finding, order, buckets } = difference;
    return html`<tr data-figure=${of} class=${tone(difference)}>
      <th scope="row">${of === 'mean' ? common.mean : of === 'errorRate' ? compare.errors : of}
        <small>${finding ? compare.findings[finding] : order === 'unclear' ? i18n.histogramWords.compare.unclear : nothing}</small></th>
      ${cell(a, buckets[0])}${cell(b, buckets[1])}
      <td><bdo dir="ltr">${order && change !== null ? '≈\u00a0' : ''}${signed(change, i18n)}</bdo> <small><bdo dir="ltr">${range(difference, i18n)}</bdo></small></td>
    </tr>`;
  };
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${compare.caption}>
      <table class="differences">
        <thead><tr>
          <th scope="col">${common.ms}</th>
          <th scope="col"><span class="run-a">A</span></th>
          <th scope="col"><span class="run-b">B</span></th>
          <th scope="col"><bdo dir="ltr">B &minus; A</bdo> <small>${isJudged ? charts.words.interval : nothing}</small></th>
        </tr></thead>
        <tbody>${differences.map(row)}</tbody>
      </table>
    </div>
    ${isJudged ? html`<p class="small">${compare.howToRead}</p>` : nothing}`;
}
