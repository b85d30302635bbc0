/**
 * `<latency-exercise>`: one variant of any kind of exercise, marked with a reason.
 *
 * Attributes: kind, seed, sheet, lock. Event: latency-answer.
 */
import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { checkedSeed, exerciseKinds, fieldOf, markingOf, variantOf } from '../../engine/exercise.ts';
import type { Answer, ExerciseKind, Marking, Variant } from '../../engine/private.ts';
import { laterSeed } from '../../engine/seed.ts';
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { Locale } from '../../i18n/locale.ts';
import { asText, oneOf } from '../../ui/attributes.ts';
import { disclosure } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { differs } from '../../ui/differs.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable, type Keepable } from '../../ui/keeping/keepable.ts';
import { button, notice, problem } from '../../ui/notice.ts';
import { numberField } from '../../ui/number-field.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import workingCss from '../../ui/working.css';
import { workingSteps } from '../../ui/working.ts';
import { drawing, drawingFor, drawingStyles, startingReplies, type Board } from './drawn/index.ts';
import css from './exercise.css';
import { Wording } from './wording.ts';

const MISSES_FOR_HINT = 2;
const MISSES_FOR_SOLUTION = 3;
/** Options longer than this get a line each. */
const SHORT_OPTION = 20;

const REPLIES = v.record(v.string(), v.string());
const ATTEMPT = v.object({
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
  notation: v.string(),
  replies: REPLIES,
  checked: v.optional(REPLIES),
  misses: v.number(),
});
type Attempt = v.InferOutput<typeof ATTEMPT>;

export class ExerciseElement extends Widget {
  static override styles = [Widget.styles, sheets(workingCss, css), drawingStyles];

  @property({ reflect: true }) kind?: string;
  @property({ reflect: true }) seed?: string | number;
  /** For paper: `questions` or `key`. */
  @property({ reflect: true }) sheet?: string;

  @state() private marking?: Marking;
  @state() private replies: Attempt['replies'] = {};

  protected override readonly catalogues = [WIDGET_WORDS, EXERCISE_WORDS];

  private drawn?: { kind: ExerciseKind; seed: number; variant: Variant };
  private paper?: 'questions' | 'key';
  /** The replies that `marking` is about. */
  private checked: Attempt['checked'];
  private misses = 0;
  /** A right answer may be given again once the reader has been away, since they may have reset their progress. */
  private isAnnounced = false;
  private readonly history = new History(
    this,
    keepable(
      ATTEMPT,
      () => this.attempt,
      (attempt) => this.resume(attempt),
    ),
  );

  constructor() {
    super();
    this.addEventListener('focusout', () => (this.isAnnounced = false));
  }

  protected override prepare(): void {
    const text = asText(this.seed);
    const seed = this.setting('seed', () => checkedSeed(Number(text), text)) ?? 0;
    const kind = this.setting('kind', () => oneOf(exerciseKinds(), this.kind || 'percentile-by-hand', 'bad-option'));
    this.paper = this.setting('sheet', () => oneOf(['questions', 'key'] as const, this.sheet, 'bad-option'));
    this.seed ??= seed;
    if (kind === this.drawn?.kind && seed === this.drawn?.seed) return;
    // The host has chosen another exercise.
    this.history.forget();
    this.draw(kind, seed);
  }

  private draw(kind: ExerciseKind | undefined, seed: number): void {
    this.drawn = kind && { kind, seed, variant: variantOf(kind, seed) };
    this.replies = Object.fromEntries(this.drawn?.variant.answers.map(({ name }) => [name, '']) ?? []);
    if (this.drawn) Object.assign(this.replies, startingReplies({ ...this.drawn, i18n: this.i18n }));
    this.marking = this.checked = undefined;
    this.misses = 0;
  }

  protected override carryOver(from: Locale): void {
    const carried = (replies: Attempt['replies']) => {
      const texts = this.drawn?.variant.answers.map((answer) => {
        const [field, text = ''] = [fieldOf(answer), replies[answer.name]];
        return [answer.name, field ? this.i18n.carried(field, text, from) : text] as const;
      });
      return Object.fromEntries(texts ?? []);
    };
    [this.replies, this.checked] = [carried(this.replies), this.checked && carried(this.checked)];
  }

  protected override work(): Keepable {
    return this.history;
  }

  private get attempt(): Attempt {
    const { drawn, i18n, replies, checked, misses } = this;
    return { seed: drawn?.seed ?? 0, notation: i18n.tag, replies, checked, misses };
  }

  private resume({ seed, notation, replies, checked, misses }: Attempt): void {
    const kind = this.drawn?.kind;
    if (!kind) return;
    this.draw(kind, (this.seed = seed));
    [this.replies, this.checked, this.misses, this.isAnnounced] = [replies, checked, misses, false];
    this.carryOver(Locale.of('en', notation));
    this.marking = this.checked && markingOf(kind, seed, this.checked, this.i18n.notation);
  }

  private get isChecked(): boolean {
    return !differs(this.replies, this.checked);
  }

  /** Not a form's submit, which a sandboxed frame blocks. */
  private readonly check = (): void => {
    if (!this.drawn) return;
    const { kind, seed, variant } = this.drawn;
    const isRepeated = this.isChecked;
    this.checked = this.replies;
    this.marking = markingOf(kind, seed, this.replies, this.i18n.notation);
    const { mistake = null, marks } = this.marking;
    if (mistake === 'unreadable') {
      this.focusOn(`[name="${variant.answers[marks.indexOf(mistake)]?.name}"]`);
      return;
    }
    // An unchanged answer, as from a double click, is no new attempt.
    if (isRepeated && (mistake || this.isAnnounced)) return;
    if (mistake) this.misses += 1;
    this.isAnnounced = true;
    this.emit('latency-answer', { kind, seed, correct: !mistake, mistake });
  };

  private readonly another = (): void => {
    if (Object.values(this.replies).some(Boolean)) this.history.step();
    this.seed = laterSeed(this.drawn?.seed ?? 0, 1 + Math.floor(Math.random() * 9999));
    this.draw(this.drawn?.kind, this.seed);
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
      this.replies = { ...this.replies, [name]: text };
      this.isAnnounced = false;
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
    if (!marking.mistake) return this.isChecked ? html`<p class="good"><b>${words.correct}</b></p>` : nothing;
    const reasons = answers.map((answer, index) => {
      const mark = marking.marks[index];
      // An attempt that does not count gives nothing away.
      if (!mark || (marking.mistake === 'unreadable' && mark !== 'unreadable')) return nothing;
      const about = answers.length > 1 ? html`<b>${wording.label(answer)}</b><br />` : nothing;
      return problem([about, wording.feedback(answer, mark)]);
    });
    const hint = html`<b>${words.hint}:</b> ${wording.text(wording.words.hint)}`;
    const overall = marking.marks.some(Boolean)
      ? nothing
      : problem(wording.text(wording.words.mistakes[marking.mistake]));
    return [overall, reasons, misses >= MISSES_FOR_HINT ? notice(hint) : nothing];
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
    const isSolved = this.isChecked && !marking?.mistake;
    const isRevealed = paper ? paper === 'key' : this.misses >= MISSES_FOR_SOLUTION;
    const hasDecimals = variant.answers.some(({ measure }) => measure !== 'choice' && measure !== 'count');
    const onReplies = (texts: Record<string, string>) => (this.replies = { ...this.replies, ...texts });
    const board: Board = {
      kind,
      variant,
      i18n,
      replies: this.replies,
      onReplies: paper ? undefined : onReplies,
      showsSolution: isRevealed,
    };
    const controls = html`<div class="row">
        <button type="submit" @click=${this.check}>${words.check}</button>
        ${this.isLocked('data') ? nothing : button({ label: words.another, run: this.another })}
        ${this.history.buttons(i18n.words.keeping)}
      </div>
      <div role="status" part="feedback" class="stack">${this.feedback(variant, wording)}</div>
      ${isSolved && !isRevealed ? disclosure('solution', words.solution, solution()) : nothing}`;
    return html`<div class="stack">
      <h3 part="title" tabindex="-1">${wording.text(wording.words.title)}</h3>
      ${wording.paragraphs(wording.words.question)}
      ${drawing(board)}
      ${variant.answers.map((answer) => [drawingFor(answer.name, board), paper === 'key' ? nothing : this.field(answer, wording)])}
      ${hasDecimals && paper !== 'key' ? html`<p class="small">${words.rounding}</p>` : nothing}
      ${paper ? nothing : controls}
      ${isRevealed ? html`<div class="stack" data-section="solution"><b>${words.solution}</b>${solution()}</div>` : nothing}
    </div>`;
  }
}

define('latency-exercise', ExerciseElement);
