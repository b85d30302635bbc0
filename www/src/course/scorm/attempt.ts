// One learner's attempt at one lesson: what the LMS remembers of it, joined to what this device and its tabs do.
import { Device, type Copy } from './device.ts';
import { Interactions } from './interactions.ts';
import type { Lms } from './lms.ts';
import { attemptNamedAfter, joined, readSuspendData, writeSuspendData, type Slots } from './suspend-data.ts';

const randomName = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/**
 * Whether a copy under another name is of the attempt that is being launched. It is if the LMS never heard of it, or
 * only after its page was loaded. Any other has been closed or deleted.
 */
const isSameAttempt = ({ attemptNumber, isKnown, begunAt }: Copy, lms: Lms) =>
  attemptNumber === lms.attemptNumber && (!isKnown || (attemptNumber !== '' && begunAt > lms.loadedAt));

export class Attempt {
  readonly name: string;
  /** Those of earlier uploads too. */
  readonly slots: Slots;
  readonly interactions: Interactions;
  /** The LMS's suspend data could not be read. */
  readonly isUnreadable: boolean;
  /** It is new, and the device has answers of an earlier one that were not seen to arrive. */
  readonly followsLoss: boolean;

  readonly #device?: Device;
  readonly #absorbed: string[];
  #begunAt = Date.now();
  #isKnown: boolean;
  #changes = 0;
  #arrived = 0;

  /** An attempt that is not for credit leaves the device's copies alone. */
  constructor(
    private readonly lms: Lms,
    learner: string,
    isForCredit: boolean,
  ) {
    const text = lms.get('cmi.suspend_data');
    const stored = readSuspendData(text);
    const { attempt = attemptNamedAfter(text), tags = [], slots = new Map() as Slots } = stored ?? {};
    const length = lms.lengthOf('interactions');
    [this.slots, this.interactions, this.isUnreadable] = [slots, new Interactions(tags, length), !stored];
    this.#isKnown = attempt !== '' && !lms.lastLaunch;

    this.#device = isForCredit ? new Device(learner) : undefined;
    const copies = this.#device?.news() ?? [];
    const own = copies.filter((copy) => copy.attempt === attempt || (learner && isSameAttempt(copy, lms)));
    this.name = attempt || (own.at(-1)?.attempt ?? randomName());
    this.#absorbed = own.map((copy) => copy.attempt);
    this.followsLoss = !attempt && copies.some((copy) => !own.includes(copy) && copy.arrived < copy.changes);

    // Only what the server itself gives back is proof, and a count that falls short means a gap somewhere.
    const isProof = !lms.lastLaunch && (length ?? 0) >= tags.length;
    for (const copy of own) {
      const proven = isProof && copy.arrived >= copy.changes ? tags : [];
      const interactions = copy.interactions.filter(({ tag }) => !proven.includes(tag));
      this.#takeIn({ ...copy, interactions }, false);
      if (interactions.length > 0 && !lms.lastLaunch) this.noteChange();
    }
  }

  get changes(): number {
    return this.#changes;
  }

  get hasUnsent(): boolean {
    return this.#arrived < this.#changes;
  }

  get isKept(): boolean {
    return this.#device?.canKeep ?? false;
  }

  get suspendData(): string {
    return writeSuspendData({ attempt: this.name, tags: this.interactions.tags, slots: this.slots });
  }

  noteChange(): void {
    this.#changes += 1;
  }

  /** The LMS has the first so many changes. */
  noteArrival(changes: number): void {
    [this.#arrived, this.#isKnown] = [Math.max(this.#arrived, changes), true];
  }

  /** Takes in what another tab has done. Call it before any change. */
  catchUp(): void {
    const copy = this.#device?.news()?.find(({ attempt }) => attempt === this.name);
    if (copy) this.#takeIn(copy, true);
  }

  keep(): void {
    const copy = {
      attempt: this.name,
      attemptNumber: this.lms.attemptNumber,
      begunAt: this.#begunAt,
      isKnown: this.#isKnown,
      changes: this.#changes,
      arrived: this.#arrived,
      suspendData: this.suspendData,
      interactions: this.interactions.kept,
    };
    this.#device?.keep(copy, this.#absorbed);
  }

  #takeIn(copy: Copy, isLater: boolean): void {
    const { tags = [], slots = [] } = readSuspendData(copy.suspendData) ?? {};
    const isAhead = !isLater && copy.arrived < copy.changes;
    for (const [slot, state] of slots) {
      const known = this.slots.get(slot);
      this.slots.set(slot, isAhead && known ? joined(state, known) : joined(known, state));
    }
    this.interactions.takeIn(tags, copy.interactions, isLater);
    this.#begunAt = Math.min(this.#begunAt, copy.begunAt);
    this.#isKnown ||= copy.isKnown;
    this.#changes = Math.max(this.#changes, copy.changes);
    this.#arrived = Math.max(this.#arrived, copy.arrived);
  }
}
