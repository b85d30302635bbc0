/**
 * `<latency-threshold>`: drag a threshold along the cumulative curve of your data, add timeouts, and meet an objective.
 *
 * Attributes: values, preset, target, lock.
 */
import { html, nothing, type PropertyValues } from 'lit';
import type { Run } from '../../engine/api.ts';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { attainment } from '../../engine/threshold.ts';
import { catalogue, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { ThresholdWords } from '../../i18n/en/threshold.ts';
import type { Part } from '../../loading/part.ts';
import { CUMULATIVE_WORDS } from '../../ui/chart/cumulative.ts';
import { chartFrame } from '../../ui/chart/frame.ts';
import { chartStyles } from '../../ui/chart/styles.ts';
import { DataWidget } from '../../ui/data-widget.ts';
import { define } from '../../ui/define.ts';
import fieldRowCss from '../../ui/field-row.css';
import inputCss from '../../ui/input/input.css';
import { inputPanel, textBox } from '../../ui/input/view.ts';
import { together, type Keepable } from '../../ui/keeping/keepable.ts';
import { notice, problem } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import { TypedNumber } from '../../ui/typed-number.ts';
import verdictsCss from '../../ui/verdicts.css';
import { examplesMenu } from './examples.ts';
import { result, type Goal } from './result.ts';
import css from './threshold.css';

const WORDS = catalogue(
  async (language) =>
    ((await import(`../../i18n/${language}/threshold.ts`)) as { threshold: ThresholdWords }).threshold,
);

const USUAL: Goal = { ms: 200, objective: 95 };

export class Threshold extends DataWidget {
  static override styles = [DataWidget.styles, chartStyles, sheets(inputCss, fieldRowCss, verdictsCss, css)];

  protected override readonly catalogues = [WIDGET_WORDS, CUMULATIVE_WORDS, WORDS];

  private readonly threshold = new TypedNumber(this, 'threshold', 'duration');
  private readonly objective = new TypedNumber(this, 'objective', 'share');
  private readonly timeouts = new TypedNumber(this, 'timeouts', 'count');

  protected override get engine(): Part {
    return WHOLE_ENGINE;
  }

  private get words(): ThresholdWords {
    return WORDS[this.i18n.language].value;
  }

  /** Undefined until all three fields can be used. */
  private get goal(): Goal | undefined {
    const [ms, objective] = [this.threshold.value, this.objective.value];
    return ms !== undefined && objective && !this.timeouts.isUnreadable ? { ms, objective } : undefined;
  }

  protected override prepare(changed: PropertyValues): void {
    super.prepare(changed);
    this.input.isLocked = this.isLocked('data');
    this.threshold.isLocked = this.objective.isLocked = this.isLocked('target');
    if (!this.hasUpdated || changed.has('target')) this.threshold.set(this.givenTarget ?? USUAL.ms);
    if (this.hasUpdated) return;
    this.objective.set(USUAL.objective);
    this.timeouts.set(0);
  }

  protected override work(): Keepable {
    const { threshold, objective, timeouts } = this;
    return together({ input: this.input.history, threshold, objective, timeouts });
  }

  private readonly moveThreshold = (_: number, ms: number): void => {
    this.threshold.set(ms);
    this.requestUpdate();
  };

  private chart(run: Run): unknown {
    const { i18n, goal } = this;
    const canMoveTarget = !this.threshold.isLocked;
    const targets = goal ? [{ p: goal.objective, ms: goal.ms }] : [];
    const experiment = { addedTimeouts: this.timeouts.value ?? 0, canMoveTarget };
    return chartFrame(
      { chart: 'cumulative-curve', run, targets, experiment, i18n },
      { onMove: canMoveTarget ? this.moveThreshold : undefined, moveWords: this.words },
    );
  }

  private outcome(run: Run): unknown {
    const { i18n, words, goal } = this;
    if (run.report({ percentiles: [] }).kind === 'summary') return notice(words.needsRequests);
    const found = goal && attainment(run, goal.ms, goal.objective, this.timeouts.value);
    return found ? result(found, goal, words, i18n) : nothing;
  }

  protected override content(): unknown {
    const { i18n, words, input } = this;
    // Figures of earlier data would pass for those of a text that was refused.
    const run = input.error ? undefined : input.run;
    const hasOwnMessage = [this.threshold, this.objective, this.timeouts].some((field) => field.isUnreadable);
    return html`<div class="threshold">
      <div class="stack">
        ${inputPanel(input, i18n, { tools: examplesMenu(input, words, i18n) })}
        <div class="field-row">
          ${this.threshold.field(words.threshold, i18n)}${this.objective.field(words.objective, i18n)}${this.timeouts.field(words.addedTimeouts, i18n)}
        </div>
        <div role="alert">${this.goal || hasOwnMessage ? nothing : problem(words.fillIn)}</div>
      </div>
      <div class="curve">${run && this.chart(run)}</div>
      <div class="stack">${run && this.outcome(run)}</div>
    </div>`;
  }

  protected override keptInput(): unknown {
    return this.input.text ? textBox(this.input, this.i18n) : nothing;
  }
}

define('latency-threshold', Threshold);
