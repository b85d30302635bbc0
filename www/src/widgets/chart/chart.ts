/**
 * `<latency-chart>`: one chart of given latencies, with nothing to edit.
 *
 * Attributes: chart, values, preset, method, target.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { ChartId } from '../../engine/charts.ts';
import { histogramWordsFor } from '../../i18n/catalogues.ts';
import { Part } from '../../loading/part.ts';
import { oneOf } from '../../ui/attributes.ts';
import { chartFrame } from '../../ui/chart/frame.ts';
import { chartStyles } from '../../ui/chart/styles.ts';
import type { RunView } from '../../ui/chart/view.ts';
import { CHARTS } from '../../ui/data-choices.ts';
import { DataWidget } from '../../ui/data-widget.ts';
import { define } from '../../ui/define.ts';
import { engineWait } from '../../ui/input/waits.ts';
import { noteText } from '../../ui/note-text.ts';
import { notice } from '../../ui/notice.ts';
import { awaited } from '../../ui/pending.ts';

const HISTOGRAM_CHART = new Part(() => import('../../ui/histogram/chart.ts'));

export class LoneChart extends DataWidget {
  static override styles = [DataWidget.styles, chartStyles];

  @property() chart?: string;

  private knownChart: ChartId | undefined;

  protected override prepare(changed: PropertyValues): void {
    super.prepare(changed);
    this.knownChart = this.setting('chart', () => oneOf(CHARTS, this.chart, 'bad-option'));
    this.setting('values', () => {
      if (this.input.error) throw this.input.error;
    });
  }

  protected override content(): unknown {
    const { i18n, knownChart: chart = 'mean-vs-p95', givenTarget: ms } = this;
    // Only this method's percentiles lie on the steps of that curve.
    const method = chart === 'cumulative-curve' ? 'nearest-rank' : this.knownMethod;
    const { run, error, isWaiting } = this.input;
    if (!run || error || isWaiting) return engineWait(this.input, i18n);
    const { common } = i18n.words;
    const view: RunView = { chart, run, method, targets: ms === undefined ? [] : [{ p: 95, ms }], i18n };
    const report = run.report({ method });
    if (report.kind === 'histogram') {
      const wait = { parts: [HISTOGRAM_CHART, ...histogramWordsFor([report], i18n.language)], language: i18n.language };
      return awaited(this, wait, () => HISTOGRAM_CHART.value.histogramChart(view));
    }
    const extrapolated = report.notes.filter(({ code }) => code === 'outside-data');
    return html`<div class="stack">
      ${chartFrame(view)}
      <p class="row spread small">
        ${common.method}: ${report.kind === 'samples' ? common.methods[method] : i18n.words.report.toolsRule}${this.isSimulated ? html`<span class="badge">${common.simulated}</span>` : nothing}
      </p>
      ${extrapolated.map((note) => notice(noteText(note, i18n)))}
    </div>`;
  }
}

define('latency-chart', LoneChart);
