import type { Easel } from '../../engine/charts.ts';
import type { Locale } from '../../i18n/locale.ts';

/** Everything the engine may write on a chart, but for a histogram's own words. */
export function chartWords({ words }: Locale): Easel['words'] {
  const { mean, median, max, method, percentile, methods, ms } = words.common;
  const { inclusive, exclusive, 'nearest-rank': nearestRank } = methods;
  return {
    ...words.charts.words,
    mean,
    median,
    max,
    method,
    percentile,
    inclusive,
    exclusive,
    nearestRank,
    millis: `{value}\u00a0${ms}`,
  };
}
