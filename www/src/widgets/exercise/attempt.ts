// A learner's work on one variant: what they have entered, how it was marked, and whether it still counts.
import * as v from 'valibot';
import { fieldOf, markingOf, stepsOf, variantOf } from '../../engine/exercise.ts';
import type { ExerciseKind, Field, Marking, GuidedSteps, Question, Variant } from '../../engine/private.ts';
import { Locale } from '../../i18n/locale.ts';
import { differs } from '../../ui/differs.ts';
import { spends } from '../../ui/exercise-rules.ts';
import { areMissesLasting, isSpent, missesOf, MOST_MISSES, noteMisses } from '../../ui/missed-variants.ts';
import { startingReplies } from './drawn/index.ts';
import type { Tries } from './tries.ts';

const REPLIES = v.record(v.string(), v.string());
type Replies = v.InferOutput<typeof REPLIES>;

export const KEPT_ATTEMPT = v.object({
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
  notation: v.string(),
  replies: REPLIES,
  checked: v.optional(REPLIES),
  misses: v.number(),
  isSpent: v.optional(v.boolean()),
  hasSteps: v.optional(v.boolean()),
  sawSolution: v.optional(v.boolean()),
});
type KeptAttempt = v.InferOutput<typeof KEPT_ATTEMPT>;

/** What a press of the button was. Only the last is an attempt. */
type Checked = 'steps' | 'unreadable' | 'repeated' | 'new';

const isBegun = (guide?: GuidedSteps) => guide?.steps.slice(0, -1).some(({ mark }) => mark) ?? false;

export class Attempt {
  readonly variant: Variant;
  /** By the field's name, for the answers and for any steps that were begun. */
  replies: Replies;
  marking?: Marking;

  /** The replies that `marking` and `steps` are about. */
  private checked?: Replies;
  private misses = 0;
  private guide?: GuidedSteps;
  /** Whether the answer that the steps lead to has been missed. */
  private needsSteps = false;
  private sawSolution?: boolean;
  private isSpentBySolution = false;

  constructor(
    readonly question: Question,
    private i18n: Locale,
    readonly tries: Tries,
  ) {
    this.variant = variantOf(question);
    this.replies = this.firstReplies();
  }

  static resumed(question: Question, kept: KeptAttempt, i18n: Locale, tries: Tries): Attempt {
    const attempt = new Attempt({ ...question, seed: kept.seed }, Locale.of('en', kept.notation), tries);
    [attempt.replies, attempt.checked, attempt.misses] = [kept.replies, kept.checked, kept.misses];
    [attempt.needsSteps, attempt.sawSolution] = [Boolean(kept.hasSteps), kept.sawSolution];
    attempt.carryOver(i18n);
    attempt.mark();
    noteMisses(attempt.question, kept.isSpent ? MOST_MISSES : kept.misses);
    return attempt;
  }

  get kind(): ExerciseKind {
    return this.question.kind as ExerciseKind;
  }

  get seed(): number {
    return this.question.seed;
  }

  get kept(): KeptAttempt {
    const { seed, i18n, replies, checked, misses, isSpent, needsSteps, sawSolution } = this;
    return { seed, notation: i18n.tag, replies, checked, misses, isSpent, hasSteps: needsSteps, sawSolution };
  }

  get isBegun(): boolean {
    return this.misses > 0 || differs(this.replies, this.firstReplies());
  }

  get isSolved(): boolean {
    return this.marking !== undefined && !this.marking.mistake && this.isChecked;
  }

  get showsHint(): boolean {
    return !this.tries.areGone && this.misses >= Number(this.tries.rules.hint);
  }

  /** They give as much away as the hint, so they too may be there from the start, or never. */
  get steps(): GuidedSteps | undefined {
    const { hint } = this.tries.rules;
    const areOffered = hint === '0' || (hint !== 'never' && this.needsSteps);
    const guide = areOffered ? (this.guide ??= this.markedSteps()) : undefined;
    return this.tries.areGone && !isBegun(guide) ? undefined : guide;
  }

  /** Whether the rules hold the solution back, however often these numbers are missed. */
  get withholdsSolution(): boolean {
    const { rules, isEarned } = this.tries;
    return rules.solution === 'never' || (rules.solution === 'end' && !isEarned);
  }

  get showsSolution(): boolean {
    const { rules, areGone } = this.tries;
    return areGone ? rules.solution !== 'never' : !this.withholdsSolution && spends(rules, this.misses, false);
  }

  /** After a right answer, for the learner to open. */
  get offersSolution(): boolean {
    return this.isSolved && !this.showsSolution && !this.withholdsSolution;
  }

  /** Here, or wherever else these numbers were spent by nothing but misses. */
  get hadSolution(): boolean {
    const wasElsewhere = this.isSpent && !this.hasChoices && Number(this.tries.rules.solution) > 0;
    return Boolean(this.sawSolution) || this.showsSolution || wasElsewhere;
  }

  get hasChoices(): boolean {
    return this.variant.answers.some(({ measure }) => measure === 'choice');
  }

  /** Its solution has shown, it was missed too often, or a choice was missed, after which trying each option would pass. */
  get isSpent(): boolean {
    return isSpent(this.question);
  }

  /** Whether the learner went through any step before the last. */
  get usesSteps(): boolean {
    return isBegun(this.steps);
  }

  /** The steps are checked, and the answer that they lead to is still empty. */
  get awaitsValue(): boolean {
    return this.usesSteps && !this.steps?.steps.at(-1)?.mark;
  }

  /** Whether the mark of this field is about the text that it has now. */
  isMarked(name: string): boolean {
    return this.replies[name] === this.checked?.[name];
  }

  /** The solution is on the screen. */
  noteSolution(): void {
    this.sawSolution = true;
    if (this.isSpentBySolution) return;
    this.isSpentBySolution = this.showsSolution || this.tries.rules.solution === 'end';
    if (this.isSpentBySolution) noteMisses(this.question, MOST_MISSES);
  }

  check(): Checked {
    const isRepeated = this.isChecked;
    this.checked = this.replies;
    this.mark();
    const { mistake, marks = [] } = this.marking ?? {};
    if (mistake === 'unreadable') return this.awaitsValue ? 'steps' : 'unreadable';
    if (isRepeated) return 'repeated';
    // Misses in another tab count too, or "too high" and "too low" could be used to close in on the answer.
    if (mistake)
      this.misses = 1 + Math.max(this.misses, areMissesLasting() && !this.isSpent ? missesOf(this.question) : 0);
    const missed = this.variant.answers.filter((_, place) => marks[place]);
    const isChoiceMissed = missed.some(({ measure }) => measure === 'choice');
    noteMisses(this.question, spends(this.tries.rules, this.misses, isChoiceMissed) ? MOST_MISSES : this.misses);
    const guided = this.markedSteps()?.answer;
    this.needsSteps ||= missed.some(({ name }) => name === guided);
    if (mistake) this.tries.used += 1;
    return 'new';
  }

  /** Keeps the value of each figure in another notation. */
  carryOver(to: Locale): void {
    const fields = new Map<string, Field | null>([
      ...(this.markedSteps()?.steps.flatMap((step) => step.fields) ?? []),
      ...this.variant.answers.map((answer) => [answer.name, fieldOf(answer)] as const),
    ]);
    const carried = (replies: Replies) => {
      const texts = Object.entries(replies).map(([name, text]) => {
        const field = fields.get(name);
        return [name, field ? to.carried(field, text, this.i18n) : text] as const;
      });
      return Object.fromEntries(texts);
    };
    [this.replies, this.checked] = [carried(this.replies), this.checked && carried(this.checked)];
    this.i18n = to;
  }

  /** A change to a step alone is no new answer. */
  private get isChecked(): boolean {
    return this.checked !== undefined && this.variant.answers.every(({ name }) => this.isMarked(name));
  }

  private firstReplies(): Replies {
    const { kind, variant, i18n } = this;
    const empty = Object.fromEntries(variant.answers.map(({ name }) => [name, '']));
    return { ...empty, ...startingReplies({ kind, variant, i18n }) };
  }

  private mark(): void {
    this.marking = this.checked && markingOf(this.question, this.checked, this.i18n.notation);
    this.guide = undefined;
  }

  private markedSteps(): GuidedSteps | undefined {
    return stepsOf(this.question, this.checked ?? {}, this.i18n.notation) ?? undefined;
  }
}
