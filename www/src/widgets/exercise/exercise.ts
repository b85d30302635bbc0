/**
 * `<latency-exercise>`: one variant of any kind of exercise, marked with a reason.
 *
 * Attributes: kind, seed, sheet, lock. Event: latency-answer.
 */
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { checkedSeed, exerciseKinds, fieldOf, markingOf, variantOf } from '../../engine/exercise.ts';
import type { Answer, ExerciseKind, Marking, Variant } from '../../engine/private.ts';
import { laterSeed } from '../../engine/seed.ts';
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { Locale } from '../../i18n/locale.ts';
import { asText, oneOf } from '../../ui/attributes.ts';
import { disclosure } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { button, notice, problem } from '../../ui/notice.ts';
import { numberField } from '../../ui/number-field.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import workingCss from '../../ui/working.css';
import { workingSteps } from '../../ui/working.ts';
import css from './exercise.css';
import { Wording } from './wording.ts';

const MISSES_FOR_HINT = 2;
const MISSES_FOR_SOLUTION = 3;
/** Options longer than this get a line each. */
const SHORT_OPTION = 20;

export class ExerciseElement extends Widget {
  static override styles = [Widget.styles, sheets(workingCss, css)];

  @property({ reflect: true }) kind?: string;
  @property({ reflect: true }) seed?: string | number;
  /** For paper: `questions` or `key`. */
  @property({ reflect: true }) sheet?: string;

  @state() private marking?: Marking;

  protected override readonly catalogues = [WIDGET_WORDS, EXERCISE_WORDS];

  private drawn?: { kind: ExerciseKind; seed: number; variant: Variant };
  private paper?: 'questions' | 'key';
  private replies: Record<string, string> = {};
  private misses = 0;

  protected override prepare(): void {
    const text = asText(this.seed);
    const seed = this.setting('seed', () => checkedSeed(Number(text), text)) ?? 0;
    const kind = this.setting('kind', () => oneOf(exerciseKinds(), this.kind || 'percentile-by-hand', 'bad-option'));
    this.paper = this.setting('sheet', () => oneOf(['questions', 'key'] as const, this.sheet, 'bad-option'));
    this.seed ??= seed;
    if (kind === this.drawn?.kind && seed === this.drawn?.seed) return;
    this.drawn = kind && { kind, seed, variant: variantOf(kind, seed) };
    this.replies = Object.fromEntries(this.drawn?.variant.answers.map(({ name }) => [name, '']) ?? []);
    this.marking = undefined;
    this.misses = 0;
  }

  protected override carryOver(from: Locale): void {
    for (const answer of this.drawn?.variant.answers ?? []) {
      const field = fieldOf(answer);
      if (field) this.replies[answer.name] = this.i18n.carried(field, this.replies[answer.name] ?? '', from);
    }
  }

  /** Not a form's submit, which a sandboxed frame blocks. */
  private readonly check = (): void => {
    if (!this.drawn) return;
    const { kind, seed, variant } = this.drawn;
    this.marking = markingOf(kind, seed, this.replies, this.i18n.notation);
    const { mistake = null, marks } = this.marking;
    if (mistake === 'unreadable') {
      this.focusOn(`[name="${variant.answers[marks.indexOf(mistake)]?.name}"]`);
      return;
    }
    if (mistake) this.misses += 1;
    this.emit('latency-answer', { kind, seed, correct: !mistake, mistake });
  };

  private readonly another = (): void => {
    this.seed = laterSeed(this.drawn?.seed ?? 0, 1 + Math.floor(Math.random() * 9999));
    void this.updateComplete.then(() => this.focusOn('h3'));
  };

  private focusOn(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private field(answer: Answer, wording: Wording): unknown {
    const { name, options } = answer;
    const { paper, replies, check } = this;
    const label = wording.label(answer);
    const onInput = (text: string) => {
      replies[name] = text;
      this.requestUpdate();
    };
    if (!options.length) {
      if (paper) return html`<p class="row">${label}<span class="blank"></span></p>`;
      return numberField(
        { name, label, text: replies[name] ?? '', field: fieldOf(answer), onInput, onEnter: check },
        this.i18n,
      );
    }
    const option = (id: string) =>
      html`<label>${
        paper
          ? html`<span>&#9675;</span>`
          : html`<input type="radio" name=${name} value=${id} .checked=${live(replies[name] === id)}
            @change=${() => onInput(id)} @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && check()} />`
      }<span>${wording.option(id)}</span></label>`;
    const isLong = options.some((id) => wording.option(id).length > SHORT_OPTION);
    return html`<fieldset class=${isLong ? 'long' : ''}><legend>${label}</legend>${options.map(option)}</fieldset>`;
  }

  private feedback({ answers }: Variant, wording: Wording): unknown {
    const { marking, misses } = this;
    const words = this.i18n.exerciseWords;
    if (!marking) return nothing;
    if (!marking.mistake) return html`<p class="good"><b>${words.correct}</b></p>`;
    const reasons = answers.map((answer, index) => {
      const mark = marking.marks[index];
      // An attempt that does not count gives nothing away.
      if (!mark || (marking.mistake === 'unreadable' && mark !== 'unreadable')) return nothing;
      const about = answers.length > 1 ? html`<b>${wording.label(answer)}</b><br />` : nothing;
      return problem([about, wording.feedback(answer, mark)]);
    });
    const hint = html`<b>${words.hint}:</b> ${wording.text(wording.words.hint)}`;
    return [reasons, misses >= MISSES_FOR_HINT ? notice(hint) : nothing];
  }

  private solution({ answers, working }: Variant, wording: Wording): unknown {
    const key = (answer: Answer) =>
      html`<p>${wording.label(answer)} <b class="good">${wording.rightAnswer(answer)}</b></p>`;
    return [
      wording.paragraphs(wording.words.solution),
      working ? workingSteps(working, this.i18n) : nothing,
      answers.map(key),
    ];
  }

  protected override content(): unknown {
    if (!this.drawn) return nothing;
    const { i18n, paper, marking } = this;
    const { kind, variant } = this.drawn;
    const words = i18n.exerciseWords;
    const wording = new Wording(kind, variant, i18n);
    const solution = () => this.solution(variant, wording);
    const isSolved = marking && !marking.mistake;
    const isRevealed = paper ? paper === 'key' : this.misses >= MISSES_FOR_SOLUTION;
    const hasDecimals = variant.answers.some(({ measure }) => measure !== 'choice' && measure !== 'count');
    const controls = html`<div class="row">
        <button type="submit" @click=${this.check}>${words.check}</button>
        ${this.isLocked('data') ? nothing : button({ label: words.another, run: this.another })}
      </div>
      <div role="status" part="feedback" class="stack">${this.feedback(variant, wording)}</div>
      ${isSolved && !isRevealed ? disclosure('solution', words.solution, solution()) : nothing}`;
    return html`<div class="stack">
      <h3 part="title" tabindex="-1">${wording.text(wording.words.title)}</h3>
      ${wording.paragraphs(wording.words.question)}
      ${paper === 'key' ? nothing : variant.answers.map((answer) => this.field(answer, wording))}
      ${hasDecimals && paper !== 'key' ? html`<p class="small">${words.rounding}</p>` : nothing}
      ${paper ? nothing : controls}
      ${isRevealed ? html`<div class="stack" data-section="solution"><b>${words.solution}</b>${solution()}</div>` : nothing}
    </div>`;
  }
}

define('latency-exercise', ExerciseElement);
