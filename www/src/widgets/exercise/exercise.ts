/**
 * `<latency-exercise>`: one variant of any kind of exercise, marked with a reason.
 *
 * Attributes: kind, seed, values, percentile, method, target, tries, hint, solution, layout, sheet, lock. Event: latency-answer.
 */
import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { attempt as tried, type LatencyError } from '../../engine/errors.ts';
import { checkedSeed, exerciseKinds, variantOf } from '../../engine/exercise.ts';
import type { Answer } from '../../engine/private.ts';
import { questionOf } from '../../engine/question.ts';
import { laterSeed } from '../../engine/seed.ts';
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { mistakeName } from '../../i18n/exercise-words.ts';
import { asText, oneOf } from '../../ui/attributes.ts';
import { disclosure, watchedDisclosure } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { differs } from '../../ui/differs.ts';
import { RULE_CHOICES, USUAL_RULES, type Rules } from '../../ui/exercise-rules.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable, type Keepable } from '../../ui/keeping/keepable.ts';
import { areMissesLasting } from '../../ui/missed-variants.ts';
import { notice, problem, refusalText } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import workingCss from '../../ui/working.css';
import { Attempt, KEPT_ATTEMPT } from './attempt.ts';
import { drawing, drawingFor, drawingStyles, type Board } from './drawn/index.ts';
import css from './exercise.css';
import { hint, reasons, solution, standing, triesLeft } from './feedback.ts';
import { answerField, type Form } from './fields.ts';
import { paneAfterCheck, panes, panesOf, type Pane } from './panes.ts';
import { stepFields } from './steps.ts';
import { Tries } from './tries.ts';
import type { Try } from './try.ts';
import { Wording, wordingStyles } from './wording.ts';

export class ExerciseElement extends Widget {
  static override styles = [Widget.styles, sheets(workingCss, css), wordingStyles, drawingStyles];

  @property({ reflect: true }) kind?: string;
  @property({ reflect: true }) seed?: string | number;
  /** An instructor's own data, and what to ask about it. */
  @property() values?: string | readonly number[];
  @property() percentile?: string | number;
  @property() method?: string;
  @property() target?: string | number;
  /** An instructor's rules, as `ui/exercise-rules.ts` has them. */
  @property() tries?: string | number;
  @property() hint?: string | number;
  @property() solution?: string | number;
  /** `compact` shows one kind of help at a time, for a frame of a fixed height. */
  @property() layout?: string;
  /** For paper: `questions` or `key`. */
  @property({ reflect: true }) sheet?: string;
  /** Not public. In a review, the mistake that this learner last made in this kind, and in which variant. */
  @property({ attribute: false }) earlierMiss?: { seed: number; mistake: string };
  /**
   * Not public. Wrong answers so far, in every variant. A page that remembers them sets it, at any time, and the element
   * counts on. A lower count is taken only together with another question.
   */
  @property({ attribute: false }) triesUsed?: number;
  /** Not public. A page that remembers the exercise as solved sets it, so that practice does not close it. */
  @property({ attribute: false }) wasSolved = false;
  /** Not public. For a page that must know which variants a learner can reach. */
  @property({ attribute: false }) nextSeed?: (seed: number) => number;
  /** Not public. What the last `latency-answer` was about. */
  lastTry?: Try;

  protected override readonly catalogues = [WIDGET_WORDS, EXERCISE_WORDS];

  private attempt?: Attempt;
  /** Why the host's own data makes no exercise. */
  private refusal?: LatencyError;
  private paper?: 'questions' | 'key';
  private isCompact = false;
  private pane?: Pane;
  /** A right answer may be given again once the reader has been away, since they may have reset their progress. */
  private isAnnounced = false;
  private readonly tally = new Tries();
  private readonly history = new History(
    this,
    keepable(
      KEPT_ATTEMPT,
      () => this.attempt?.kept ?? { seed: 0, notation: this.i18n.tag, replies: {}, misses: 0 },
      (kept) => {
        this.attempt &&= Attempt.resumed(this.attempt.question, kept, this.i18n, this.tally);
        [this.seed, this.isAnnounced, this.pane] = [kept.seed, false, undefined];
      },
    ),
  );

  constructor() {
    super();
    this.addEventListener('focusout', () => (this.isAnnounced = false));
  }

  protected override prepare(changed: PropertyValues<this>): void {
    const text = asText(this.seed);
    const seed = this.setting('seed', () => checkedSeed(Number(text), text)) ?? 0;
    const kind = this.setting('kind', () => oneOf(exerciseKinds(), this.kind || 'percentile-by-hand', 'bad-option'));
    this.paper = this.setting('sheet', () => oneOf(['questions', 'key'] as const, this.sheet, 'bad-option'));
    const layout = this.setting('layout', () => oneOf(['compact'], this.layout, 'bad-option'));
    this.isCompact = Boolean(layout) && !this.paper;
    this.seed ??= seed;
    const { values, percentile, method, target } = this;
    const settings = new Map(Object.entries({ kind, seed, values, percentile, method, target }));
    const question = questionOf((name) => asText(settings.get(name)));
    const { tally } = this;
    tally.rules = { tries: this.rule('tries'), hint: this.rule('hint'), solution: this.rule('solution') };
    if (!kind || differs(question, this.attempt?.question)) {
      // The host has chosen another exercise.
      this.history.forget();
      tally.forget();
      const made = kind && tried(() => new Attempt(question, this.i18n, tally));
      [this.attempt, this.refusal] = [made?.value, made?.error];
    }
    if (this.triesUsed !== undefined) {
      tally.used = this.triesUsed;
      this.triesUsed = tally.used;
    }
    if (this.wasSolved || changed.get('wasSolved')) tally.isEarned = this.wasSolved;
    if (!this.paper && this.attempt?.showsSolution) this.attempt.noteSolution();
  }

  private rule<Name extends keyof Rules>(name: Name): Rules[Name] {
    const choices = RULE_CHOICES[name] as readonly Rules[Name][];
    return this.setting(name, () => oneOf(choices, asText(this[name]), 'bad-option')) ?? USUAL_RULES[name];
  }

  /** After any kept work is back: nobody should begin on numbers that were spent on an earlier visit. */
  protected override updated(): void {
    const { attempt } = this;
    // The frame's page tells what its empty room is for, until there is some help.
    this.toggleAttribute(
      'data-awaits-help',
      this.isCompact && attempt !== undefined && !panesOf(attempt).length && !this.tally.areGone,
    );
    if (this.paper || this.tally.areGone) return;
    if (areMissesLasting() && attempt?.isSpent && !attempt.isBegun) this.moveOn(attempt, 1);
  }

  protected override carryOver(): void {
    this.attempt?.carryOver(this.i18n);
  }

  protected override work(): Keepable {
    return this.tally.keptWith(this.history);
  }

  private readonly onReplies = (texts: Record<string, string>): void => {
    if (this.attempt && !this.tally.areGone) this.attempt.replies = { ...this.attempt.replies, ...texts };
    this.isAnnounced = false;
    this.requestUpdate();
  };

  /** Not a form's submit, which a sandboxed frame blocks. */
  private readonly check = (): void => {
    const { attempt, tally } = this;
    if (!attempt || tally.areGone) return;
    const { hadSolution, showsSolution } = attempt;
    const checked = attempt.check();
    const wasAtSteps = this.pane === 'steps' && this.find('[data-section=steps] :focus, [name=check-steps]:focus');
    this.pane = paneAfterCheck(attempt, showsSolution, this.pane);
    const { kind, seed, question, variant, marking, replies } = attempt;
    const mistake = marking?.mistake ?? null;
    this.requestUpdate();
    if (checked === 'unreadable')
      this.find(`[name="${variant.answers[marking?.marks.indexOf(checked) ?? 0]?.name}"]`)?.focus();
    // Steps that appear above the button may have pushed the feedback out of view.
    else if (this.pane !== 'steps')
      void this.updateComplete.then(() => this.find('[part=feedback]')?.scrollIntoView({ block: 'nearest' }));
    // The control that had the focus may be about to go.
    const heir = tally.areGone ? '.closed' : wasAtSteps && this.pane !== 'steps' && '[name=pane]:checked';
    if (heir) void this.updateComplete.then(() => this.find(heir)?.focus({ preventScroll: true }));
    // An unchanged answer, as from a double click, is no new attempt.
    if (checked !== 'new' && (mistake || this.isAnnounced)) return;
    this.isAnnounced = true;
    const [earned, wording] = [!mistake && !attempt.isSpent, new Wording(kind, variant, this.i18n)];
    tally.isEarned ||= earned;
    if (this.triesUsed !== undefined) this.triesUsed = tally.used;
    const names = {
      title: wording.text(wording.words.title),
      mistakeName: mistake ? mistakeName(mistake, this.i18n) : undefined,
    };
    this.lastTry = { question, replies, notation: this.i18n.tag, mistake, earned, hadSolution, ...names };
    this.emit('latency-answer', { kind, seed, correct: !mistake, mistake, earned });
  };

  private readonly another = (): void => {
    if (!this.attempt) return;
    if (this.attempt.isBegun) this.history.step();
    this.moveOn(this.attempt, 1 + Math.floor(Math.random() * 9999));
    void this.updateComplete.then(() => this.find('h3')?.focus());
  };

  private moveOn({ question, seed }: Attempt, variants: number): void {
    this.seed = this.nextSeed?.(seed) ?? laterSeed(seed, variants);
    this.attempt = new Attempt({ ...question, seed: this.seed }, this.i18n, this.tally);
  }

  private find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  /** Beside the question as it was then, since what they were told is about those numbers. */
  private reminder({ kind }: Attempt): unknown {
    if (!this.earlierMiss) return nothing;
    const wording = new Wording(kind, variantOf({ kind, seed: this.earlierMiss.seed }), this.i18n);
    const told = wording.namedMistake(this.earlierMiss.mistake);
    if (!told) return nothing;
    const { title, asked, told: lead } = this.i18n.exerciseWords.lastTime;
    const question = wording.paragraphs(wording.words.question);
    return disclosure('earlier', title, [html`<b>${asked}</b>`, question, notice([html`<b>${lead}</b> `, told])]);
  }

  private readonly choosePane = (pane: Pane): void => {
    this.pane = pane;
    if (pane === 'solution') this.attempt?.noteSolution();
    this.requestUpdate();
  };

  private help(form: Form): unknown {
    const { attempt, i18n } = form;
    const onToggle = (isOpen: boolean) => isOpen && this.choosePane('solution');
    const offered = { id: 'solution', title: i18n.exerciseWords.solution, isOpen: false, onToggle };
    return html`<div role="status" part="feedback" class="stack">${reasons(form)}${standing(form)}</div>
      ${attempt.offersSolution ? watchedDisclosure(offered, html`<div class="stack">${solution(form)}</div>`) : nothing}`;
  }

  protected controls(form: Form, board: Board): unknown {
    const { attempt, i18n } = form;
    const words = i18n.exerciseWords;
    const another = html`<button type="button" name="another" class=${attempt.isSpent ? 'urged' : ''}
      @click=${this.another}>${attempt.isSpent ? words.freshNumbers : words.another}</button>`;
    const buttons = html`<div class="row on-screen">
        <button type="submit" @click=${this.check}>${words.check}</button>
        ${this.isLocked('data') && !attempt.isSpent ? nothing : another}
        ${this.history.buttons(i18n.words.keeping)}
      </div>`;
    return html`${attempt.showsHint && this.tally.rules.hint === '0' ? hint(form) : nothing}
      ${this.tally.areGone ? nothing : [triesLeft(form), buttons]}
      ${this.isCompact ? panes(form, board, this.pane, this.choosePane) : this.help(form)}`;
  }

  private refused(): unknown {
    const { refusal, i18n } = this;
    if (!refusal) return nothing;
    const reason = new Map(Object.entries(i18n.exerciseWords.unfitData)).get(refusal.text ?? '');
    return html`<div role="alert" class="bad-setting">${problem(reason ?? refusalText(refusal, i18n))}</div>`;
  }

  protected override content(): unknown {
    const { attempt, i18n, paper, isCompact, onReplies, check } = this;
    if (!attempt) return this.refused();
    const { kind, variant, replies } = attempt;
    const isClosed = !paper && this.tally.areGone;
    const steps = paper || isCompact ? undefined : attempt.steps;
    const words = i18n.exerciseWords;
    const wording = new Wording(kind, variant, i18n);
    const form: Form = { attempt, wording, i18n, isOnPaper: Boolean(paper), isCompact, onReplies, check };
    const showsSolution = paper ? paper === 'key' : attempt.showsSolution && !isCompact;
    const board: Board = { kind, variant, i18n, replies, onReplies: paper ? undefined : onReplies, showsSolution };
    const asked = (answer: Answer) => [
      drawingFor(answer.name, board),
      steps?.answer === answer.name ? stepFields(steps, form) : nothing,
      paper === 'key' ? nothing : answerField(answer, form),
    ];
    const measures = variant.answers.map(({ measure }) => measure);
    const hasDecimals = measures.some((measure) => measure !== 'choice' && measure !== 'count');
    return html`<div class="stack ${isClosed ? 'is-closed' : ''}">
      <h3 part="title" tabindex="-1">${wording.text(wording.words.title)}</h3>
      ${wording.paragraphs(wording.words.question)}
      ${drawing(board)}
      ${variant.answers.map(asked)}
      ${hasDecimals && paper !== 'key' && !isClosed ? html`<p class="small">${words.rounding}</p>` : nothing}
      ${measures.includes('choice') && !paper && !isClosed ? html`<p class="small on-screen">${words.firstChoice}</p>` : nothing}
      ${paper ? nothing : [this.controls(form, board), this.reminder(attempt)]}
      ${showsSolution ? html`<div class="stack" data-section="solution"><b>${words.solution}</b>${solution(form)}</div>` : nothing}
    </div>`;
  }
}

define('latency-exercise', ExerciseElement);
