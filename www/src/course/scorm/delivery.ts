// Gets values to the LMS's server, through an API that sends only what has changed and counts it as sent beforehand.
import type { Lms, Values } from './lms.ts';
import { nearValue } from './near-value.ts';
import { canReachServer } from './reach.ts';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 15_000;

/** SCORM lets an LMS refuse these. */
const OPTIONAL = /^cmi\.(interactions|objectives|core\.score\.m)/;

interface Sender {
  values(): Values;
  /** About everything that `values` has given so far. */
  onOutcome(hasArrived: boolean): void;
}

export class Delivery {
  /** From a loss until everything has arrived. */
  hasFailed = false;
  isFinished = false;

  /** What the API holds. */
  readonly #given: Map<string, string>;
  /** The names whose values have changed since the last arrival. */
  readonly #inDoubt = new Set<string>();
  /** The API counts values as sent that did not arrive. */
  #hasLoss: boolean;
  /** Until the server has answered once, its silence may only mean that it never answers us. */
  #hasReached = false;
  #underWay = 0;
  #pauseMs = FIRST_PAUSE_MS;
  #timer: number | undefined;

  /** `stored` is what the LMS gave at launch. */
  constructor(
    private readonly lms: Lms,
    stored: Values,
    private readonly sender: Sender,
  ) {
    this.#hasLoss = lms.lastLaunch === 'unsent';
    this.#given = new Map(this.#hasLoss ? [] : Object.entries(stored));
  }

  async send(): Promise<void> {
    if (this.isFinished) return;
    clearTimeout(this.#timer);
    const isTaken = this.#commit();
    this.#underWay += 1;
    const isReached = isTaken && (await canReachServer());
    this.#underWay -= 1;
    this.#hasReached ||= isReached;
    this.#hasLoss ||= !isReached;
    if (this.#underWay > 0 || this.isFinished) return;

    this.hasFailed = this.#hasLoss;
    if (this.hasFailed) {
      if (!isTaken || this.#hasReached || !navigator.onLine) this.#makeUnsent();
      this.#retryLater();
    } else {
      this.#inDoubt.clear();
      this.#pauseMs = FIRST_PAUSE_MS;
      this.lms.noteLaunch('sent');
    }
    this.sender.onOutcome(!this.hasFailed);
  }

  /** Nothing can tell whether this last commit arrives, until the next launch. */
  finish(hasUnsent: boolean): void {
    this.isFinished = true;
    clearTimeout(this.#timer);
    this.#commit();
    if (!hasUnsent && !this.hasFailed && !this.#hasLoss) this.lms.noteLaunch('sent');
    this.lms.finish();
  }

  #commit(): boolean {
    this.lms.noteLaunch('unsent');
    let isTaken = true;
    for (const [name, value] of Object.entries(this.sender.values())) {
      if (this.#given.get(name) === value) continue;
      if (this.lms.set(name, value) || OPTIONAL.test(name)) this.#given.set(name, value);
      else isTaken = false;
      this.#inDoubt.add(name);
    }
    return this.lms.commit() && isTaken;
  }

  /**
   * Commits near values into the outage, where they are most likely lost too, and sets the true ones again. Then any
   * one commit delivers them all, even the last of a page that is closing.
   */
  #makeUnsent(): void {
    const lost = [...this.#given].filter(([name]) => this.#inDoubt.has(name));
    for (const [name, value] of lost) this.lms.set(name, nearValue(name, value) ?? value);
    this.lms.commit();
    for (const [name, value] of lost) this.lms.set(name, value);
    this.#hasLoss = false;
  }

  /** It asks first, because a commit holds up the page for as long as a dead network takes to say so. */
  #retryLater(): void {
    const retry = async () => {
      const isReached = await canReachServer();
      if (!this.hasFailed || this.isFinished) return;
      if (isReached) await this.send();
      else this.#retryLater();
    };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void retry(), this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
  }
}
