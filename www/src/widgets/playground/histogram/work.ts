// "Show the work" for grouped data.
import { html, nothing, type TemplateResult } from 'lit';
import { groupedMean, groupedWorking } from '../../../engine/histogram.ts';
import type { GroupedMean } from '../../../engine/private.ts';
import type { Locale } from '../../../i18n/locale.ts';
import { formula, menu } from '../../../ui/controls.ts';
import { bucketSentence } from '../../../ui/histogram/bounds.ts';
import { equalTo, groupedSteps } from '../../../ui/histogram/steps.ts';
import type { View } from '../view.ts';

function meanOfMarks({ sum, n, value, bounds }: GroupedMean, i18n: Locale): TemplateResult {
  const { working } = i18n.histogramWords;
  return html`<h3>${working.meanTitle}</h3>
    <p>${working.mean}</p>${formula(`Σ(x × m) / n = ${i18n.number(sum)} / ${i18n.number(n)} ${equalTo(value, i18n)}`)}
    <p>${working.meanBounds(i18n.ms(bounds.low), i18n.ms(bounds.high))}</p>`;
}

export function showTheWork({ run, percentiles, i18n }: View, p: number, onChoose: (p: number) => void): unknown {
  const { common, playground } = i18n.words;
  const { working } = i18n.histogramWords;
  const steps = groupedWorking(run, p);
  if (!steps) return html`<p>${playground.noSamples}</p>`;

  const { value, bucket } = steps.estimate;
  const options = percentiles.map((each) => [each, i18n.percentile(each)] as const);
  const mean = groupedMean(run);
  return html`<div class="row">${menu({ name: 'work', label: common.percentile, options, value: p, onChange: onChoose })}</div>
    ${groupedSteps(steps, i18n)}
    <p data-result><b>${bucket.high === null ? `${i18n.percentile(p)}:` : working.result(i18n.percentile(p), i18n.ms(value))}</b>
      ${bucketSentence(bucket, i18n)}</p>
    ${mean ? meanOfMarks(mean, i18n) : nothing}`;
}
