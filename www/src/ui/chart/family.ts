// The charts of one family of live metrics. Its kind chooses them, so a new metric needs no code.
import { html, type TemplateResult } from 'lit';
import type { LiveMetric } from '../../engine/charts.ts';
import type { Family } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { chartFrame } from './frame.ts';

/** The families that every run has. Any other goes by its own name. */
export const MAIN_FAMILIES = ['http_req_duration', 'http_req'];

/** The time axis runs to `end`, in seconds. */
export function familyCharts(family: Family, end: number, i18n: Locale, isStreaming = false): TemplateResult[] {
  const { titles } = i18n.words.charts;
  const ownName = i18n.ltr(family.name);

  const chart = (part: string, metric: LiveMetric, mainTitle = ownName) => {
    const own = { id: `${family.name}-${part}`, title: MAIN_FAMILIES.includes(family.name) ? mainTitle : ownName };
    const frame = chartFrame({ chart: 'series', live: { end, metric }, own, scale: 'linear', i18n }, { isStreaming });
    // Wrapped, because a chart that follows another gets a rule above it.
    return html`<div>${frame}</div>`;
  };

  switch (family.kind) {
    case 'duration':
      return [chart('percentiles', { percentiles: family.points }, titles.series)];
    case 'failure-rate':
      return [
        chart('throughput', { throughput: family.points }, titles['load-throughput']),
        chart('errors', { errors: family.points }, titles['load-errors']),
      ];
    case 'counter':
      return [chart('rate', { rate: family.points })];
    case 'gauge':
      return [chart('value', { gauge: { name: family.name, lines: family.lines } })];
  }
}
