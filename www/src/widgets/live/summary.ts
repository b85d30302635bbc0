// The generators' final totals, beside what their batches had delivered.
import { html, type TemplateResult } from 'lit';
import type { Run } from '../../engine/api.ts';
import type { Estimate, Family, Summary } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { MAIN_FAMILIES } from '../../ui/chart/family.ts';
import { dataTable } from '../../ui/chart/table.ts';
import { liveWords } from './words.ts';

function totalsOf(families: Family[]) {
  const totals: { total?: number; failed?: number; p95?: Estimate } = {};
  for (const family of families.filter(({ name }) => MAIN_FAMILIES.includes(name))) {
    if (family.kind === 'failure-rate') Object.assign(totals, family.points.at(-1));
    if (family.kind === 'duration') totals.p95 = family.points.at(-1)?.cumulative?.p95;
  }
  return totals;
}

export function finalSummary({ recorded, arrived }: Summary, run: Run, i18n: Locale): TemplateResult {
  const text = liveWords(i18n);
  const { charts, common } = i18n.words;
  const both = [totalsOf(recorded), totalsOf(arrived)] as const;
  const { p95 } = both[0];
  const exact = run.percentile(95, 'nearest-rank', { population: 'all' });
  const table = dataTable([
    [charts.words.statistic, text.summary, text.arrived],
    [charts.words.requests, ...both.map(({ total }) => i18n.number(total ?? 0))],
    [charts.titles['load-errors'], ...both.map(({ failed }) => i18n.number(failed ?? 0))],
    [`${i18n.percentile(95)} (${common.ms})`, ...both.map((each) => i18n.figure(each.p95?.value))],
  ]);
  return html`<div class="stack" data-section="summary">
    ${table}<p class="small">${text.estimate(i18n.figure(p95?.low), i18n.ms(p95?.high), i18n.ms(exact))}</p>
  </div>`;
}
