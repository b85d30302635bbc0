// The device's own copy of a learner's last attempts at this lesson, from which the LMS gets whatever it has missed.
import * as v from 'valibot';
import { fingerprint } from '../../ui/fingerprint.ts';
import { keysIn, Stored } from '../../ui/keeping/stored.ts';
import { INTERACTION } from './interactions.ts';

/** A tab may still be open on an earlier attempt. */
const MOST_COPIES = 3;

const COPY = v.object({
  attempt: v.string(),
  /** The LMS's own, if it gives one. */
  attemptNumber: v.string(),
  /** The lesson's, for the others of its package to name it. */
  title: v.string(),
  begunAt: v.number(),
  /** Whether the LMS has ever had anything of this attempt. */
  isKnown: v.boolean(),
  /** How many changes there have been to send, and how many of them have arrived. */
  changes: v.number(),
  arrived: v.number(),
  /** As earned with credit. */
  score: v.number(),
  suspendData: v.string(),
  /** The suspend data before the answers that a stale page has held back. */
  heldFrom: v.optional(v.string()),
  /** Those that no later launch has found in the LMS yet. */
  interactions: v.array(INTERACTION),
});
export type Copy = v.InferOutput<typeof COPY>;

const FORM = { format: 'latency-lab-lms', version: 1, shape: v.object({ copies: v.array(COPY) }) };

/** The lesson's place in a course. Moodle's address also counts the uploads, which change nothing here. */
const PLACE = location.pathname.replace(/(\/mod_scorm\/content)\/\d+\//, '$1/');

export class Device {
  readonly #key: string;
  readonly #stored;
  #copies: Copy[] = [];

  constructor(learner: string) {
    this.#key = `${FORM.format} ${fingerprint(learner)} ${PLACE}`;
    this.#stored = new Stored('localStorage', FORM, this.#key);
  }

  get canKeep(): boolean {
    return this.#stored.trouble !== 'not-kept';
  }

  /** The copies, if this page has not seen them as they are now. */
  news(): Copy[] | undefined {
    const news = this.#stored.news();
    return news === undefined ? undefined : (this.#copies = news?.copies ?? []);
  }

  /** The titles of the package's other lessons that have unsent answers in this attempt. */
  othersUnsent(attemptNumber: string): string[] {
    const folder = this.#key.replace(/[^/]*$/, '');
    const isOther = (key: string) => key !== this.#key && key.replace(/[^/]*\.html$/, '') === folder;
    return keysIn('localStorage')
      .filter(isOther)
      .flatMap((key) => {
        const copies = new Stored('localStorage', FORM, key).news()?.copies ?? [];
        const last = copies.filter((copy) => copy.attemptNumber === attemptNumber).at(-1);
        return last && last.arrived < last.changes ? [last.title] : [];
      });
  }

  /** `absorbed` are the attempts that turned out to be this one. */
  keep(copy: Copy, absorbed: string[]): void {
    const others = this.#copies.filter(({ attempt }) => attempt !== copy.attempt && !absorbed.includes(attempt));
    this.#copies = [...others, copy].slice(-MOST_COPIES);
    this.#stored.write({ copies: this.#copies });
  }
}
