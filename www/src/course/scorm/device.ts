// The device's own copy of a learner's last attempts at this lesson, from which the LMS gets whatever it has missed.
import * as v from 'valibot';
import { fingerprint } from '../../ui/fingerprint.ts';
import { Stored } from '../../ui/keeping/stored.ts';
import { INTERACTION } from './interactions.ts';

/** A tab may still be open on an earlier attempt. */
const MOST_COPIES = 3;

const COPY = v.object({
  attempt: v.string(),
  /** The LMS's own, if it gives one. */
  attemptNumber: v.string(),
  begunAt: v.number(),
  /** Whether the LMS has ever had anything of this attempt. */
  isKnown: v.boolean(),
  /** How many changes there have been to send, and how many of them have arrived. */
  changes: v.number(),
  arrived: v.number(),
  suspendData: v.string(),
  /** Those that no later launch has found in the LMS yet. */
  interactions: v.array(INTERACTION),
});
export type Copy = v.InferOutput<typeof COPY>;

const FORM = { format: 'latency-lab-lms', version: 1, shape: v.object({ copies: v.array(COPY) }) };

/** The lesson's place in a course. Moodle's address also counts the uploads, which change nothing here. */
const PLACE = location.pathname.replace(/(\/mod_scorm\/content)\/\d+\//, '$1/');

export class Device {
  readonly #stored;
  #copies: Copy[] = [];

  constructor(learner: string) {
    this.#stored = new Stored('localStorage', FORM, `${FORM.format} ${fingerprint(learner)} ${PLACE}`);
  }

  get canKeep(): boolean {
    return this.#stored.trouble !== 'not-kept';
  }

  /** The copies, if this page has not seen them as they are now. */
  news(): Copy[] | undefined {
    const news = this.#stored.news();
    return news === undefined ? undefined : (this.#copies = news?.copies ?? []);
  }

  /** `absorbed` are the attempts that turned out to be this one. */
  keep(copy: Copy, absorbed: string[]): void {
    const others = this.#copies.filter(({ attempt }) => attempt !== copy.attempt && !absorbed.includes(attempt));
    this.#copies = [...others, copy].slice(-MOST_COPIES);
    this.#stored.write({ copies: this.#copies });
  }
}
