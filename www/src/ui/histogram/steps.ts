// The steps to a percentile of grouped data. The styles are in working.css and steps.css.
import { html, nothing, type TemplateResult } from 'lit';
import type { GroupedPercentile, GroupedWorking, RunningCount } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { formula } from '../controls.ts';
import { rangeText } from './bounds.ts';

const MOST_DECIMALS_SHOWN = 5;

/** The end of a sum with a division in it, whose decimals may go on for ever. */
export function equalTo(value: number, { number, figure, notation }: Locale): string {
  const [, decimals = ''] = number(value).split(notation.decimal);
  return decimals.length > MOST_DECIMALS_SHOWN ? `≈ ${figure(value)}` : `= ${number(value)}`;
}

/** `firstHeading` names what a row is of. */
export function runningTotals({ rows, estimate }: GroupedWorking, firstHeading: string, i18n: Locale): TemplateResult {
  const { working } = i18n.histogramWords;
  const gap = html`<tr><td colspan="3">&vellip;</td></tr>`;
  const row = ({ place, bucket, upto }: RunningCount, index: number) => {
    const range = rangeText(bucket, i18n);
    const isUsed = place === estimate.place;
    return html`${place > (rows[index - 1]?.place ?? 0) + 1 ? gap : nothing}
      <tr class=${isUsed ? 'used' : ''}>
        <th scope="row">${isUsed ? html`<mark>${range}</mark>` : range}</th>
        <td>${i18n.number(bucket.count)}</td><td>${i18n.number(upto)}</td>
      </tr>`;
  };
  const headings = [firstHeading, working.frequency, working.cumulative];
  return html`<div class="scrolls" role="region" tabindex="0" aria-label=${working.runningTotals}>
    <table class="running">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  </div>`;
}

function insideTheBucket({ bucket, before, width, position, value }: GroupedPercentile, i18n: Locale): unknown {
  const { working } = i18n.histogramWords;
  const { number } = i18n;
  if (width === null) return html`<li><p>${working.bucket}</p></li>`;
  const symbol = (letter: string, amount: number, meaning: string) =>
    html`<li><bdo dir="ltr"><b>${letter}</b> = ${number(amount)}</bdo> <span class="muted">${meaning}</span></li>`;
  const filled = `${number(bucket.low)} + (${number(position)} − ${number(before)}) / ${number(bucket.count)} × ${number(width)}`;
  return html`<li><p>${working.bucket}</p>
      <ul class="symbols">
        ${symbol('L', bucket.low, working.symbols.low)}${symbol('F', before, working.symbols.before)}
        ${symbol('m', bucket.count, working.symbols.count)}${symbol('w', width, working.symbols.width)}
      </ul>
    </li>
    <li><p>${working.interpolate}</p>${formula(`L + (f × n − F) / m × w\n= ${filled}\n${equalTo(value, i18n)}`)}</li>`;
}

export const positionFormula = ({ fraction, n, position }: GroupedPercentile, { number }: Locale): TemplateResult =>
  formula(`${number(fraction)} × ${number(n)} = ${number(position)}`);

export function groupedSteps(steps: GroupedWorking, i18n: Locale): TemplateResult {
  const { charts, working } = i18n.histogramWords;
  return html`<ol class="steps grouped">
    <li><p>${working.runningTotals}</p>${runningTotals(steps, charts.bucketHeading, i18n)}</li>
    <li><p>${working.position}</p>${positionFormula(steps.estimate, i18n)}</li>
    ${insideTheBucket(steps.estimate, i18n)}
  </ol>`;
}
