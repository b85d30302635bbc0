// Gets values to the LMS's server, through an API that sends only what has changed and counts it as sent beforehand.
import type { Lms, Values } from './lms.ts';
import { nearValue } from './near-value.ts';
import { canReachServer } from './reach.ts';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 15_000;
/** Keeps two beacons in their order. */
const REPEAT_MS = 1000;

/** SCORM lets an LMS refuse these. */
const OPTIONAL = /^cmi\.(interactions|objectives|core\.score\.m)/;
/** These change no mark. */
const OF_THE_VISIT = /^cmi\.core\.(lesson_location|session_time|exit)$/;
const OF_AN_ANSWER = /^cmi\.(interactions|core\.score\.raw)/;

interface Sender {
  values(): Values;
  /** While it is true, nothing that bears on the mark is sent. */
  isHeld(): boolean;
  /** About everything that `values` has given so far. It is `held` only when the server can be reached. */
  onOutcome(outcome: 'arrived' | 'failed' | 'held'): void;
}

export class Delivery {
  /** From a loss until everything has arrived. */
  hasFailed = false;
  isFinished = false;

  /** What the API holds. */
  readonly #given: Map<string, string>;
  /** The names whose values have changed since the last arrival. */
  readonly #inDoubt = new Set<string>();
  /** The near values that the API counts as sent, while it holds the true ones for its next commit. */
  #standIns: [string, string][] = [];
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

  get isHeld(): boolean {
    return this.sender.isHeld();
  }

  async send(isRepeat = false): Promise<void> {
    if (this.isFinished) return;
    clearTimeout(this.#timer);
    if (this.isHeld) return this.#hold();
    this.#underWay += 1;
    const { isTaken, fate } = await this.#commit();
    const isReached = isTaken && (fate ? fate === 'answered' : await canReachServer());
    this.#underWay -= 1;
    this.#hasReached ||= isReached;
    this.#hasLoss ||= !isReached;
    if (this.#underWay > 0 || this.isFinished) return;
    if (isReached && !isRepeat && (this.#hasLoss || (!fate && this.#isWorthRepeating))) return this.#repeat();

    this.hasFailed = this.#hasLoss;
    if (this.hasFailed) {
      if (!isTaken || fate || this.#hasReached || !navigator.onLine) this.#makeUnsent();
      this.#retryLater();
    } else {
      this.#inDoubt.clear();
      this.#pauseMs = FIRST_PAUSE_MS;
      this.lms.noteLaunch('sent');
    }
    this.sender.onOutcome(this.hasFailed ? 'failed' : 'arrived');
  }

  /** Nothing can tell whether this last commit arrives, until the next launch. */
  finish(hasUnsent: boolean): void {
    this.isFinished = true;
    clearTimeout(this.#timer);
    void this.#commit();
    if (!hasUnsent && !this.hasFailed && !this.#hasLoss) this.lms.noteLaunch('sent');
    this.lms.finish();
  }

  /** A hidden page may be ended between the near values and the true ones. */
  get #isWorthRepeating(): boolean {
    return this.lms.isMoodle && !document.hidden && [...this.#inDoubt].some((name) => OF_AN_ANSWER.test(name));
  }

  async #commit() {
    const { lms, isHeld } = this;
    lms.noteLaunch('unsent');
    if (isHeld && lms.isMoodle) for (const [name, value] of this.#standIns) lms.set(name, value);
    this.#standIns = [];
    let isTaken = true;
    for (const [name, value] of Object.entries(this.sender.values())) {
      if (this.#given.get(name) === value || (isHeld && !OF_THE_VISIT.test(name))) continue;
      if (lms.set(name, value) || OPTIONAL.test(name)) this.#given.set(name, value);
      else isTaken = false;
      this.#inDoubt.add(name);
    }
    const { isAccepted, fate } = lms.commit();
    return isAccepted && isTaken ? { isTaken, fate: await fate } : { isTaken: false };
  }

  /** Moodle is told the place at which to reopen. Another LMS might send all its old values with it. */
  async #hold(): Promise<void> {
    const isReached = await canReachServer();
    if (this.isFinished) return;
    if (!isReached) this.#retryLater();
    else if (this.lms.isMoodle) await this.#commit();
    this.sender.onOutcome(isReached ? 'held' : 'failed');
  }

  /** The server can be reached, but something has been lost, or may have been. No warning is due yet. */
  async #repeat(): Promise<void> {
    this.#makeUnsent();
    await new Promise((resume) => setTimeout(resume, REPEAT_MS));
    await this.send(true);
  }

  /**
   * Commits near values, which an outage most likely loses too, and sets the true ones again. Then any one commit
   * delivers them all, even the last of a page that is closing.
   */
  #makeUnsent(): void {
    const lost = [...this.#given].filter(([name]) => this.#inDoubt.has(name));
    this.#standIns = lost.map(([name, value]) => [name, nearValue(name, value) ?? value]);
    for (const [name, value] of this.#standIns) this.lms.set(name, value);
    this.lms.commit();
    for (const [name, value] of lost) this.lms.set(name, value);
    this.#hasLoss = false;
  }

  /** It asks first, because a commit holds up the page for as long as a dead network takes to say so. */
  #retryLater(): void {
    const retry = async () => {
      const isReached = await canReachServer();
      if (!(this.hasFailed || this.isHeld) || this.isFinished) return;
      if (isReached) await this.send();
      else this.#retryLater();
    };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void retry(), this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
  }
}
