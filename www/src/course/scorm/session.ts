// One launch of a lesson: its exercises, its mark, and what the LMS is told.
import { questionOf } from '../../engine/question.ts';
import { missesOf, noteMisses } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import type { Try } from '../../widgets/exercise/try.ts';
import { learnerSeed } from '../learner-seed.ts';
import { words } from '../page.ts';
import { Attempt } from './attempt.ts';
import type { Lms, Values } from './lms.ts';
import { meantScore } from './near-value.ts';
import { objectivesIn, percentOf } from './objectives.ts';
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
  /** False in an LMS's review and preview modes, which must leave the mark alone. */
  readonly isForCredit: boolean;
  /** The status and the score at launch. */
  readonly stored: Values;
  hasAnswered = false;

  readonly #slots: string[];
  readonly #objectives;
  /** With one, it is the LMS that says "passed". */
  readonly #hasMasteryScore: boolean;
  readonly #time = startSessionClock();
  /** By slot, the variant that was last answered right. */
  readonly #rightSeeds = new Map<string, number>();

  constructor(
    lms: Lms,
    private readonly exercises: Map<string, ExerciseElement>,
    hasOwnVariants: boolean,
  ) {
    const learner = lms.get('cmi.core.student_id');
    this.isForCredit =
      lms.get('cmi.core.credit') !== 'no-credit' && !['review', 'browse'].includes(lms.get('cmi.core.lesson_mode'));
    this.stored = { [STATUS]: lms.get(STATUS), [SCORE]: lms.get(SCORE) };
    this.attempt = new Attempt(lms, learner, this.isForCredit);
    this.#slots = [...exercises.keys()];
    this.#objectives = objectivesIn(lms, this.#slots);
    this.#hasMasteryScore = lms.get('cmi.student_data.mastery_score') !== '';

    const { slots, name } = this.attempt;
    const earlier = new Map(slots);
    slots.clear();
    for (const [slot, exercise] of exercises) {
      const { seed: authors } = questionIn(exercise);
      const seed = hasOwnVariants ? learnerSeed(`${learner} ${name}`, slot, authors) : authors;
      const state = earlier.get(slot) ?? { seed, misses: 0, tries: 0, isSolved: false };
      slots.set(slot, state);
      exercise.setAttribute('seed', String(state.seed));
    }
    // A later upload may bring these back. They come last, to be the first dropped if the suspend data is full.
    for (const [slot, state] of earlier) if (state.isSolved || state.tries > 0) slots.set(slot, state);
    this.#tellExercises();
    if (this.isForCredit && this.share > this.#earlierScore) this.attempt.noteChange();
  }

  readonly isSolved = (slot: string): boolean => this.#stateOf(slot).isSolved;

  /** The percentage of this upload's exercises that are solved. */
  get share(): number {
    return percentOf(this.#slots.map(this.isSolved));
  }

  /** A mark never goes down. There is none before the first answer. */
  get score(): number | undefined {
    const isBegun = this.#slots.some((slot) => this.isSolved(slot) || this.#stateOf(slot).tries > 0);
    if (this.isForCredit && (isBegun || this.hasAnswered)) return Math.max(this.#earlierScore, this.share);
    return this.stored[SCORE] ? this.#earlierScore : undefined;
  }

  get isComplete(): boolean {
    return this.#status !== 'incomplete';
  }

  /** What is stored could not be read. It is left as it is until there is an answer to keep. */
  get isUnreadable(): boolean {
    return this.attempt.isUnreadable && this.attempt.changes === 0;
  }

  answer(slot: string, answer: Try): void {
    // The element gives a right answer again once the learner has been away from it.
    if (!answer.mistake && this.#rightSeeds.get(slot) === answer.question.seed) return;
    if (!answer.mistake) this.#rightSeeds.set(slot, answer.question.seed);
    this.attempt.catchUp();
    const state = this.#stateOf(slot);
    this.attempt.interactions.add(slot, labelOf(slot, this.#slots), answer, answer.earned && !state.isSolved);
    state.isSolved ||= answer.earned;
    if (answer.mistake) state.tries += 1;
    this.hasAnswered = true;
    if (this.isForCredit) this.attempt.noteChange();
  }

  /** Takes in what another tab has done. */
  catchUp(): void {
    this.attempt.catchUp();
    this.#tellExercises();
  }

  /** Notes the variants on screen, and keeps everything on the device. */
  keep(): void {
    this.catchUp();
    for (const [slot, exercise] of this.exercises) {
      const question = questionIn(exercise);
      Object.assign(this.#stateOf(slot), { seed: question.seed, misses: missesOf(question) });
    }
    this.attempt.keep();
  }

  values(place: string): Values {
    const { score } = this;
    return {
      [STATUS]: this.#status,
      ...(score !== undefined && { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', [SCORE]: String(score) }),
      ...(!this.isUnreadable && { 'cmi.suspend_data': this.attempt.suspendData }),
      ...(!this.isUnreadable && score !== undefined && this.#objectives(this.isSolved)),
      ...this.attempt.interactions.values(),
      'cmi.core.lesson_location': place,
      'cmi.core.session_time': this.#time(),
      'cmi.core.exit': 'suspend',
    };
  }

  get #earlierScore(): number {
    return meantScore(this.stored[SCORE] ?? '');
  }

  /** Never "not attempted", which Moodle would complete. A lesson that was done stays so. */
  get #status(): string {
    const stored = this.stored[STATUS] ?? '';
    const isAllSolved = this.isForCredit && this.#slots.every(this.isSolved);
    if (stored === 'passed' && (this.#hasMasteryScore || !isAllSolved)) return stored;
    return isAllSolved || stored === 'completed' ? 'completed' : 'incomplete';
  }

  #stateOf(slot: string): SlotState {
    return this.attempt.slots.get(slot)!;
  }

  #tellExercises(): void {
    for (const [slot, exercise] of this.exercises) {
      const { seed, misses, tries, isSolved } = this.#stateOf(slot);
      noteMisses({ ...questionIn(exercise), seed }, misses);
      [exercise.triesUsed, exercise.wasSolved] = [tries, isSolved];
    }
  }
}
