// One launch of a lesson: what the LMS remembers, and what it is told.
import type { Lms } from './lms.ts';
import { startSessionClock } from './session-time.ts';
import { readSuspendData, writeSuspendData, type Slots } from './suspend-data.ts';
import { learnerSeed } from '../learner-seed.ts';

export class Session {
  readonly slots: Slots = new Map();
  /** False in an LMS's review and preview modes, which must leave the mark alone. */
  readonly isForCredit: boolean;
  readonly place: string;
  /** What is stored could not be read. It is left as it is until there is an answer to keep. */
  isUnreadable: boolean;

  readonly #wasDone: boolean;
  readonly #earlierScore: number;
  readonly #time = startSessionClock();
  #hasAnswered = false;

  constructor(
    private readonly lms: Lms,
    authorsSeeds: Map<string, number>,
    hasOwnVariants: boolean,
  ) {
    const stored = readSuspendData(lms.get('cmi.suspend_data'));
    const learner = hasOwnVariants && lms.get('cmi.core.student_id');
    for (const [slot, seed] of authorsSeeds) {
      const fresh = { seed: learner ? learnerSeed(learner, slot, seed) : seed, isSolved: false };
      this.slots.set(slot, stored?.get(slot) ?? fresh);
    }
    this.isUnreadable = !stored;
    this.isForCredit =
      lms.get('cmi.core.credit') !== 'no-credit' && !['review', 'browse'].includes(lms.get('cmi.core.lesson_mode'));
    this.place = lms.get('cmi.core.lesson_location');
    this.#wasDone = ['completed', 'passed'].includes(lms.get('cmi.core.lesson_status'));
    this.#earlierScore = Number(lms.get('cmi.core.score.raw')) || 0;
  }

  show(slot: string, seed: number): void {
    this.slots.set(slot, { seed, isSolved: this.slots.get(slot)?.isSolved ?? false });
  }

  answer(slot: string, isEarned: boolean): void {
    const state = this.slots.get(slot);
    if (state) state.isSolved ||= isEarned;
    this.#hasAnswered = true;
    this.isUnreadable = false;
  }

  /** Sends everything each time, so that one success makes up for any failures before it. */
  save(place: string): boolean {
    if (!this.isForCredit) return true;
    const share = [...this.slots.values()].filter(({ isSolved }) => isSolved).length / this.slots.size;
    return this.lms.save({
      // Moodle completes a lesson that is left as "not attempted".
      ...(!this.#wasDone && { 'cmi.core.lesson_status': share === 1 ? 'completed' : 'incomplete' }),
      ...((this.#hasAnswered || share > 0) && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': String(Math.max(this.#earlierScore, Math.round(100 * share))),
      }),
      ...(!this.isUnreadable && { 'cmi.suspend_data': writeSuspendData(this.slots) }),
      'cmi.core.lesson_location': place,
      'cmi.core.session_time': this.#time(),
      'cmi.core.exit': 'suspend',
    });
  }
}
