// A learner's work on one variant: what they have entered, how it was marked, and whether it still counts.
import * as v from 'valibot';
import { fieldOf, markingOf, stepsOf, variantOf } from '../../engine/exercise.ts';
import type { ExerciseKind, Field, Marking, GuidedSteps, Question, Variant } from '../../engine/private.ts';
import { Locale } from '../../i18n/locale.ts';
import { differs } from '../../ui/differs.ts';
import { areMissesLasting, isSpent, missesOf, MOST_MISSES, noteMisses } from '../../ui/missed-variants.ts';
import { startingReplies } from './drawn/index.ts';

const MISSES_FOR_HINT = 2;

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
});
type KeptAttempt = v.InferOutput<typeof KEPT_ATTEMPT>;

/** What a press of the button was. Only the last is an attempt. */
type Checked = 'steps' | 'unreadable' | 'repeated' | 'new';

export class Attempt {
  readonly variant: Variant;
  /** By the field's name, for the answers and for any steps that were begun. */
  replies: Replies;
  marking?: Marking;
  /** Once the answer that they lead to has been missed. */
  steps?: GuidedSteps;

  /** The replies that `marking` and `steps` are about. */
  private checked?: Replies;
  private misses = 0;

  constructor(
    readonly question: Question,
    private i18n: Locale,
  ) {
    this.variant = variantOf(question);
    this.replies = this.firstReplies();
  }

  static resumed(question: Question, kept: KeptAttempt, i18n: Locale): Attempt {
    const attempt = new Attempt({ ...question, seed: kept.seed }, Locale.of('en', kept.notation));
    [attempt.replies, attempt.checked, attempt.misses] = [kept.replies, kept.checked, kept.misses];
    attempt.carryOver(i18n);
    attempt.mark(Boolean(kept.hasSteps));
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
    const { seed, i18n, replies, checked, misses, isSpent } = this;
    return { seed, notation: i18n.tag, replies, checked, misses, isSpent, hasSteps: Boolean(this.steps) };
  }

  get isBegun(): boolean {
    return this.misses > 0 || differs(this.replies, this.firstReplies());
  }

  get isSolved(): boolean {
    return this.marking !== undefined && !this.marking.mistake && this.isChecked;
  }

  get showsHint(): boolean {
    return this.misses >= MISSES_FOR_HINT;
  }

  get showsSolution(): boolean {
    return this.misses >= MOST_MISSES;
  }

  /** Its solution has shown, or a choice was missed, after which trying each option would pass. */
  get isSpent(): boolean {
    return isSpent(this.question);
  }

  /** Whether the learner went through any step before the last. */
  get usesSteps(): boolean {
    return this.steps?.steps.slice(0, -1).some(({ mark }) => mark) ?? false;
  }

  /** The steps are checked, and the answer that they lead to is still empty. */
  get awaitsValue(): boolean {
    return this.usesSteps && !this.steps?.steps.at(-1)?.mark;
  }

  /** Whether the mark of this field is about the text that it has now. */
  isMarked(name: string): boolean {
    return this.replies[name] === this.checked?.[name];
  }

  check(): Checked {
    const isRepeated = this.isChecked;
    this.checked = this.replies;
    this.mark(Boolean(this.steps));
    const { mistake, marks = [] } = this.marking ?? {};
    if (mistake === 'unreadable') return this.awaitsValue ? 'steps' : 'unreadable';
    if (isRepeated) return 'repeated';
    // Misses in another tab count too, or "too high" and "too low" could be used to close in on the answer.
    if (mistake)
      this.misses = 1 + Math.max(this.misses, areMissesLasting() && !this.isSpent ? missesOf(this.question) : 0);
    const missed = this.variant.answers.filter((_, place) => marks[place]);
    noteMisses(this.question, missed.some(({ measure }) => measure === 'choice') ? MOST_MISSES : this.misses);
    const steps = this.markedSteps();
    if (missed.some(({ name }) => name === steps?.answer)) this.steps = steps;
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

  private mark(withSteps: boolean): void {
    this.marking = this.checked && markingOf(this.question, this.checked, this.i18n.notation);
    this.steps = withSteps ? this.markedSteps() : undefined;
  }

  private markedSteps(): GuidedSteps | undefined {
    return stepsOf(this.question, this.checked ?? {}, this.i18n.notation) ?? undefined;
  }
}
