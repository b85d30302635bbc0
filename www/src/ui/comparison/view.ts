// Two runs side by side: the headline, the overlaid tail curves, the differences and the merge.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Run } from '../../engine/api.ts';
import { compare } from '../../engine/compare.ts';
import type { Merged, Method, Population } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { chartFrame } from '../chart/frame.ts';
import { chartStyles } from '../chart/styles.ts';
import { histogramChart } from '../histogram/chart.ts';
import { sheets } from '../styles.ts';
import css from './comparison.css';
import { hasHistogram } from './estimates.ts';
import { caveats, headline } from './headline.ts';
import { differenceTable } from './table.ts';

export const comparisonStyles = [chartStyles, sheets(css)];

export interface Pair {
  a: Run;
  b: Run;
  method: Method;
  population: Population;
  i18n: Locale;
}

function mergedFigures({ count, p95, average }: Merged, i18n: Locale): TemplateResult {
  const text = i18n.words.compare;
  return html`<section class="stack merge">
    <h2>${text.mergeTitle}</h2>
    <dl>
      <div><dt><b class="good">&check; ${text.right}</b> ${text.merged(i18n.count(count))}</dt><dd data-merge="pooled">${i18n.ms(p95)}</dd></div>
      <div><dt><b class="warning">&cross; ${text.wrong}</b> ${text.averaged}</dt><dd data-merge="averaged">${i18n.ms(average)}</dd></div>
    </dl>
    <p class="small">${text.mergeWhy}</p>
  </section>`;
}

/** The widget that shows it includes `comparisonStyles`, and waits for a histogram's words. It is computed again only when the pair changes. */
export const comparisonView = ({ a, b, method, population, i18n }: Pair): unknown =>
  guard([a, b, method, population, i18n], () => {
    const comparison = compare(a, b, method, population);
    return html`<div class="comparison">
      <div class="stack outcome" role="status">${headline(comparison, i18n)}${caveats(comparison, i18n)}</div>
      ${(hasHistogram(comparison) ? histogramChart : chartFrame)({ chart: 'tail-curve', run: a, other: b, method, population, i18n })}
      <div class="stack figures">${differenceTable(comparison, i18n)}</div>
      ${comparison.merged ? mergedFigures(comparison.merged, i18n) : nothing}
    </div>`;
  });
