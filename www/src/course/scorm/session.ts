// One launch of a lesson: its exercises, its mark, and what the LMS is told.
import { questionOf } from '../../engine/question.ts';
import { isOutOfTries, USUAL_RULES, type Rules } from '../../ui/exercise-rules.ts';
import { missesOf, noteMisses } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import type { Try } from '../../widgets/exercise/try.ts';
import { learnerSeed } from '../learner-seed.ts';
import { words } from '../page.ts';
import { Attempt } from './attempt.ts';
import type { Lms, Values } from './lms.ts';
import { meantScore } from './near-value.ts';
import { objectivesIn, percentOf } from './objectives.ts';
import { givePracticeNumbers } from './practice.ts';
import { startSessionClock } from './session-time.ts';
import type { SlotState } from './suspend-data.ts';

const [STATUS, SCORE] = ['cmi.core.lesson_status', 'cmi.core.score.raw'];

const questionIn = (exercise: HTMLElement) => questionOf((name) => exercise.getAttribute(name));

/** Which exercise this is, counting as the learner would. In the whole course, a slot begins with its lesson. */
function labelOf(slot: string, slots: string[]): string {
  const lessonOf = (each: string) => each.slice(0, each.indexOf('/') + 1);
  const lesson = lessonOf(slot);
  const number = String(slots.filter((each) => lessonOf(each) === lesson).indexOf(slot) + 1);
  const { exercise, inLesson } = words.lms.report;
  return lesson ? inLesson(String([...new Set(slots.map(lessonOf))].indexOf(lesson) + 1), number) : exercise(number);
}

export class Session {
  readonly attempt: Attempt;
  /** False in an LMS's review and preview modes, whose answers are only practice. */
  readonly isForCredit: boolean;
  /** The status and the score at launch. */
  readonly stored: Values;
  hasAnswered = false;

  readonly #slots: string[];
  readonly #objectives;
  /** The slots solved without credit. The attempt never hears of them. */
  readonly #practised = new Set<string>();
  readonly #time = startSessionClock();
  /** By slot, the variant that was last answered right. */
  readonly #rightSeeds = new Map<string, number>();

  constructor(
    lms: Lms,
    private readonly exercises: Map<string, ExerciseElement>,
    hasOwnVariants: boolean,
  ) {
    const learner = lms.get('cmi.core.student_id');
    const mode = lms.get('cmi.core.lesson_mode');
    this.isForCredit = lms.get('cmi.core.credit') !== 'no-credit' && !['review', 'browse'].includes(mode);
    this.stored = { [STATUS]: lms.get(STATUS), [SCORE]: lms.get(SCORE) };
    // Moodle stores what a review sends, so a review can give back what was earned here and has gone missing.
    const usesDevice = this.isForCredit || (mode === 'review' && lms.isMoodle);
    this.attempt = new Attempt(lms, { learner, usesDevice, isOutOfTries: this.#isOutOfTries });
    this.#slots = [...exercises.keys()];
    this.#objectives = objectivesIn(lms, this.#slots);

    const { slots, name } = this.attempt;
    const earlier = new Map(slots);
    slots.clear();
    for (const [slot, exercise] of exercises) {
      const { seed: authors } = questionIn(exercise);
      const seed = hasOwnVariants ? learnerSeed(`${learner} ${name}`, slot, authors) : authors;
      const state = earlier.get(slot) ?? { seed, misses: 0, tries: 0, isSolved: false };
      slots.set(slot, state);
      if (this.isForCredit) exercise.setAttribute('seed', String(state.seed));
      else givePracticeNumbers(exercise);
    }
    // A later upload may bring these back. They come last, to be the first dropped if the suspend data is full.
    for (const [slot, state] of earlier) if (state.isSolved || state.tries > 0) slots.set(slot, state);
    this.#tellExercises();
    if (this.#isRecorded && (this.score ?? 0) > Number(this.stored[SCORE])) this.attempt.noteChange();
  }

  readonly #isOutOfTries = (slot: string, used: number): boolean => {
    const tries = this.exercises.get(slot)?.getAttribute('tries') ?? USUAL_RULES.tries;
    return isOutOfTries({ ...USUAL_RULES, tries: tries as Rules['tries'] }, used);
  };

  readonly #isEarned = (slot: string): boolean => this.#stateOf(slot).isSolved;

  readonly isSolved = (slot: string): boolean => this.#isEarned(slot) || this.#practised.has(slot);

  /** The percentage of this upload's exercises that are solved for credit. */
  get share(): number {
    return percentOf(this.#slots.map(this.#isEarned));
  }

  /** A mark never goes down, and a review adds nothing to what was earned. There is none before the first answer. */
  get score(): number | undefined {
    const isBegun = this.#slots.some((slot) => this.#isEarned(slot) || this.#stateOf(slot).tries > 0);
    const most = this.isForCredit ? 100 : (this.attempt.earned ?? 0);
    if (this.#isRecorded && (isBegun || this.hasAnswered))
      return Math.max(this.#earlierScore, Math.min(this.share, most));
    return this.stored[SCORE] ? this.#earlierScore : undefined;
  }

  /** Every exercise is solved or closed. */
  get isOver(): boolean {
    return this.#slots.every((slot) => this.#isEarned(slot) || this.#isOutOfTries(slot, this.#stateOf(slot).tries));
  }

  get isComplete(): boolean {
    return this.#status !== 'incomplete';
  }

  /** What is stored could not be read. It is left as it is until there is an answer to keep. */
  get isUnreadable(): boolean {
    return this.attempt.isUnreadable && this.attempt.changes === 0;
  }

  answer(slot: string, answer: Try): void {
    if (!this.isForCredit) return void (answer.earned && this.#practised.add(slot));
    // The element gives a right answer again once the learner has been away from it.
    if (!answer.mistake && this.#rightSeeds.get(slot) === answer.question.seed) return;
    if (!answer.mistake) this.#rightSeeds.set(slot, answer.question.seed);
    this.attempt.catchUp();
    this.attempt.noteChange();
    const state = this.#stateOf(slot);
    this.attempt.interactions.add(slot, labelOf(slot, this.#slots), answer, answer.earned && !state.isSolved);
    state.isSolved ||= answer.earned;
    if (answer.mistake && !state.isSolved) state.tries += 1;
    this.hasAnswered = true;
  }

  /** Takes in what another tab has done. */
  catchUp(): void {
    this.attempt.catchUp();
    this.#tellExercises();
  }

  /** Notes the variants on screen, and keeps everything on the device. */
  keep(): void {
    this.catchUp();
    if (!this.#isRecorded) return;
    if (this.isForCredit) {
      for (const [slot, exercise] of this.exercises) {
        const question = questionIn(exercise);
        Object.assign(this.#stateOf(slot), { seed: question.seed, misses: missesOf(question) });
      }
      this.attempt.earned = this.score ?? 0;
    }
    this.attempt.keep();
  }

  values(place: string): Values {
    const { score } = this;
    return {
      [STATUS]: this.#status,
      ...(score !== undefined && { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', [SCORE]: String(score) }),
      ...(!this.isUnreadable && { 'cmi.suspend_data': this.attempt.suspendData }),
      ...(!this.isUnreadable && score !== undefined && this.#objectives(this.#isEarned)),
      ...this.attempt.interactions.values(),
      'cmi.core.lesson_location': place,
      'cmi.core.session_time': this.#time(),
      'cmi.core.exit': 'suspend',
    };
  }

  /** For credit, or a review of what this device earned. */
  get #isRecorded(): boolean {
    return this.isForCredit || this.attempt.earned !== undefined;
  }

  get #earlierScore(): number {
    return meantScore(this.stored[SCORE] ?? '');
  }

  /** Never "not attempted", which Moodle would complete. A lesson that was done stays so. */
  get #status(): string {
    const stored = this.stored[STATUS] ?? '';
    if (stored === 'passed' || stored === 'completed') return stored;
    return this.#isRecorded && this.isOver ? 'completed' : 'incomplete';
  }

  #stateOf(slot: string): SlotState {
    return this.attempt.slots.get(slot)!;
  }

  #tellExercises(): void {
    if (!this.isForCredit) return;
    for (const [slot, exercise] of this.exercises) {
      const { seed, misses, tries, isSolved } = this.#stateOf(slot);
      noteMisses({ ...questionIn(exercise), seed }, misses);
      [exercise.triesUsed, exercise.wasSolved] = [tries, isSolved];
    }
  }
}
