/**
 * `<latency-predict>`: place the mean and a percentile on the data, and only then see them.
 *
 * Attributes: values, percentile, lang, locale.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { PLAIN } from '../../engine/numbers.ts';
import { presetRun } from '../../engine/private.ts';
import { fromValues } from '../../engine/run.ts';
import { ENGINE_CORE } from '../../engine/start.ts';
import { catalogue, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { PredictWords } from '../../i18n/en/predict.ts';
import type { Part } from '../../loading/part.ts';
import { asText } from '../../ui/attributes.ts';
import { define } from '../../ui/define.ts';
import { keepable, type Keepable } from '../../ui/keeping/keepable.ts';
import { button, notice } from '../../ui/notice.ts';
import { multiple, ticksOf } from '../../ui/number-line/axis.ts';
import { labels, numberLine, numberLineStyles, rule, type Handle, type Scale } from '../../ui/number-line/index.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import css from './predict.css';

const WORDS = catalogue(
  async (language) => ((await import(`../../i18n/${language}/predict.ts`)) as { predict: PredictWords }).predict,
);

/** The names are part of the stored format, so `p95` stands for whichever percentile is asked. */
const FIGURES = ['mean', 'p95'] as const;
type Figure = (typeof FIGURES)[number];

const USUAL_PERCENTILE = 95;
const MEDIAN = 50;
const TICKS = 5;
const NOTCHES_PER_TICK = 50;
/** A guess within this share of the axis is close. */
const CLOSE = 0.02;

const GUESSES = v.object({ notches: v.object({ mean: v.number(), p95: v.number() }), isRevealed: v.boolean() });

export class Predict extends Widget {
  static override styles = [Widget.styles, numberLineStyles, sheets(css)];

  @property() values?: string | readonly number[] | Float64Array;
  @property() percentile?: string | number;

  @state() private notches = { mean: 0, p95: 0 };
  @state() private isRevealed = false;

  protected override readonly catalogues = [WIDGET_WORDS, WORDS];

  private p = USUAL_PERCENTILE;
  private samples: number[] = [];
  private range = { min: 0, max: 0 };
  private truth = { mean: 0, p95: 0 };
  private axis = { from: 0, to: 1 };
  private notch = 1;

  protected override get engine(): Part {
    return ENGINE_CORE;
  }

  private get words(): PredictWords {
    return WORDS[this.i18n.language].value;
  }

  protected override prepare(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('values') && !changed.has('percentile')) return;
    const parts = asText(this.values).match(/[^\s,]+/g);
    const given = this.setting('values', () => parts && fromValues(parts.map(PLAIN.readDuration)));
    const asked = asText(this.percentile);
    this.p = this.setting('percentile', () => (asked ? PLAIN.readPercent(asked) : undefined)) ?? USUAL_PERCENTILE;
    const run = given ?? presetRun('ten-values');
    const { mean, min, max } = run.report();
    this.samples = [...run.values()];
    this.range = { min: min ?? 0, max: max ?? 0 };
    this.truth = { mean: mean ?? 0, p95: run.percentile(this.p) ?? 0 };
    const reach = this.range.max || 1;
    const [, tick = reach] = ticksOf({ from: 0, to: reach }, TICKS);
    this.axis = { from: 0, to: multiple(Math.ceil(reach / tick), tick) };
    this.notch = tick / NOTCHES_PER_TICK;
    this.notches = { mean: 0, p95: 0 };
    this.isRevealed = false;
    run.free();
  }

  protected override work(): Keepable {
    return keepable(
      GUESSES,
      () => ({ notches: this.notches, isRevealed: this.isRevealed }),
      ({ notches, isRevealed }) => ([this.notches, this.isRevealed] = [notches, isRevealed]),
    );
  }

  private guess(figure: Figure): number {
    return multiple(this.notches[figure], this.notch);
  }

  private idOf(figure: Figure): string {
    return figure === 'mean' ? figure : `p${this.p}`;
  }

  private nameOf(figure: Figure): string {
    const { common } = this.i18n.words;
    if (figure === 'mean') return common.mean;
    return this.p === MEDIAN ? common.median : this.i18n.percentile(this.p);
  }

  private toneOf(figure: Figure): string {
    if (figure === 'mean') return figure;
    return this.p === MEDIAN ? 'median' : 'percentile';
  }

  private handle(figure: Figure): Handle {
    const [name, value] = [this.nameOf(figure), this.guess(figure)];
    const onMove = (ms: number) => {
      this.notches = { ...this.notches, [figure]: Math.round(ms / this.notch) };
      // A guess is never changed in sight of the truth.
      this.isRevealed = false;
    };
    const text = this.i18n.ms(value);
    return {
      id: this.idOf(figure),
      name,
      label: name,
      value,
      text,
      step: this.notch,
      tone: this.toneOf(figure),
      onMove,
    };
  }

  private marks(scale: Scale): unknown {
    const guesses = FIGURES.map((figure) =>
      rule(scale, { value: this.guess(figure), tone: `${this.toneOf(figure)} dashed` }, 44),
    );
    if (!this.isRevealed) return guesses;
    const truths = FIGURES.map((figure) => ({
      value: this.truth[figure],
      tone: this.toneOf(figure),
      text: this.nameOf(figure),
    }));
    return [guesses, truths.map((truth) => rule(scale, truth, 28)), labels(scale, truths, 12, 28)];
  }

  private gap(figure: Figure): string {
    const { close, low, high } = this.words;
    const gap = this.guess(figure) - this.truth[figure];
    if (Math.abs(gap) <= CLOSE * this.axis.to) return close;
    return (gap < 0 ? low : high)(this.i18n.ms(Math.abs(gap)));
  }

  private tally(figure: Figure): unknown {
    const { i18n, words } = this;
    return html`<p class="row spread tally ${this.toneOf(figure)}">
      <span>${this.nameOf(figure)}: ${words.yours(i18n.ms(this.guess(figure)))}</span>
      ${this.isRevealed ? html`<span data-stat=${this.idOf(figure)}>${words.truth(i18n.ms(this.truth[figure]))}</span>` : nothing}
    </p>`;
  }

  protected override content(): unknown {
    const { i18n, isRevealed, words, range } = this;
    const asked = this.p === MEDIAN ? words.median : words.percentile(i18n.percentile(this.p));
    const line = numberLine({
      i18n,
      axis: this.axis,
      summary: words.dots(i18n.ms(range.min), i18n.ms(range.max)),
      height: 112,
      pileHeight: 76,
      dots: this.samples,
      marks: (scale) => this.marks(scale),
      handles: FIGURES.map((figure) => this.handle(figure)),
    });
    return html`<div class="stack">
      <p>${words.task(asked.task)}</p>
      ${line}
      ${FIGURES.map((figure) => this.tally(figure))}
      <div class="row">${button({ label: isRevealed ? words.again : words.reveal, run: () => (this.isRevealed = !isRevealed) })}</div>
      <div role="status">${isRevealed ? notice(words.gaps(this.gap('mean'), asked.result, this.gap('p95'))) : nothing}</div>
    </div>`;
  }
}

define('latency-predict', Predict);
