// "Show the work" for grouped data.
import { html, nothing, type TemplateResult } from 'lit';
import { groupedMean, groupedWorking } from '../../../engine/histogram.ts';
import type { GroupedMean, GroupedPercentile, GroupedWorking, RunningCount } from '../../../engine/private.ts';
import type { Locale } from '../../../i18n/locale.ts';
import { formula, menu } from '../../../ui/controls.ts';
import { bucketSentence, rangeText } from '../../../ui/histogram/bounds.ts';
import type { View } from '../view.ts';

function runningTotals({ rows, estimate }: GroupedWorking, i18n: Locale): TemplateResult {
  const { charts, working } = i18n.histogramWords;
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
  const headings = [charts.bucketHeading, working.frequency, working.cumulative];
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
    <li><p>${working.interpolate}</p>${formula(`L + (f × n − F) / m × w\n= ${filled}\n= ${number(value)}`)}</li>`;
}

function meanOfMarks({ sum, n, value, bounds }: GroupedMean, i18n: Locale): TemplateResult {
  const { working } = i18n.histogramWords;
  return html`<h3>${working.meanTitle}</h3>
    <p>${working.mean}</p>${formula(`Σ(x × m) / n = ${i18n.number(sum)} / ${i18n.number(n)} = ${i18n.number(value)}`)}
    <p>${working.meanBounds(i18n.ms(bounds.low), i18n.ms(bounds.high))}</p>`;
}

export function showTheWork({ run, percentiles, i18n }: View, p: number, onChoose: (p: number) => void): unknown {
  const { common, playground } = i18n.words;
  const { working } = i18n.histogramWords;
  const steps = groupedWorking(run, p);
  if (!steps) return html`<p>${playground.noSamples}</p>`;

  const { fraction, n, position, value, bucket } = steps.estimate;
  const options = percentiles.map((each) => [each, i18n.percentile(each)] as const);
  const mean = groupedMean(run);
  return html`<div class="row">${menu({ name: 'work', label: common.percentile, options, value: p, onChange: onChoose })}</div>
    <ol class="steps grouped">
      <li><p>${working.runningTotals}</p>${runningTotals(steps, i18n)}</li>
      <li><p>${working.position}</p>${formula(`${i18n.number(fraction)} × ${i18n.number(n)} = ${i18n.number(position)}`)}</li>
      ${insideTheBucket(steps.estimate, i18n)}
    </ol>
    <p data-result><b>${bucket.high === null ? `${i18n.percentile(p)}:` : working.result(i18n.percentile(p), i18n.ms(value))}</b>
      ${bucketSentence(bucket, i18n)}</p>
    ${mean ? meanOfMarks(mean, i18n) : nothing}`;
}
