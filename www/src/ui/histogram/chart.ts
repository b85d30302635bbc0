// A chart with a histogram among its runs. The language's `HISTOGRAM_WORDS` must have arrived.
import type { TemplateResult } from 'lit';
import { drawHistogram } from '../../engine/histogram.ts';
import type { Bucket } from '../../engine/private.ts';
import { chartFrame } from '../chart/frame.ts';
import type { RunView } from '../chart/view.ts';

/** Past this ratio of widths, the narrowest bar is a sliver on a linear axis. */
const WIDEST_OVER_NARROWEST = 20;

function suitsLog(buckets: readonly Bucket[]): boolean {
  const widths = buckets.flatMap(({ low, high, count }) => (count && high !== null && high > low ? high - low : []));
  const [first = 0, last = 0] = [widths[0], widths.at(-1)];
  return last > WIDEST_OVER_NARROWEST * first;
}

export function histogramChart(view: RunView, remark?: unknown): TemplateResult {
  const { charts, quartilesTitle } = view.i18n.histogramWords;
  const own = view.chart === 'quartiles' ? { id: view.chart, title: quartilesTitle } : undefined;
  const opensOnLog = suitsLog(view.run.report({ percentiles: [] }).buckets ?? []);
  return chartFrame({ ...view, own, opensOnLog, draw: drawHistogram, words: charts }, { remark });
}
