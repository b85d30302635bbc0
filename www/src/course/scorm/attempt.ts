// One learner's attempt at one lesson: what the LMS remembers of it, joined to what this device and its tabs do.
import { Device, type Copy } from './device.ts';
import { Interactions } from './interactions.ts';
import type { Lms } from './lms.ts';
import { attemptNamedAfter, joined, readSuspendData, replayed, writeSuspendData, type Slots } from './suspend-data.ts';

const randomName = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/**
 * Whether a copy under another name is of the attempt that is being launched. It is if the LMS never heard of it, or
 * only after its page was loaded. Any other has been closed or deleted.
 */
const isSameAttempt = ({ attemptNumber, isKnown, begunAt }: Copy, lms: Lms) =>
  attemptNumber === lms.attemptNumber && (!isKnown || (attemptNumber !== '' && begunAt > lms.loadedAt));

interface Launch {
  learner: string;
  /** Without it the device's copies are left alone. */
  usesDevice: boolean;
  isOutOfTries: (slot: string, tries: number) => boolean;
}

export class Attempt {
  readonly name: string;
  /** Those of earlier uploads too. */
  readonly slots: Slots;
  readonly interactions: Interactions;
  /** The LMS's suspend data could not be read. */
  readonly isUnreadable: boolean;
  /** It is new, and the device has answers of an earlier one that were not seen to arrive. */
  readonly followsLoss: boolean;
  /** The best that this device has seen earned with credit. Undefined if it has no copy. */
  earned?: number;

  readonly #device?: Device;
  readonly #absorbed: string[];
  #heldFrom?: string;
  #begunAt = Date.now();
  #isKnown: boolean;
  #changes = 0;
  #arrived = 0;

  constructor(
    private readonly lms: Lms,
    { learner, usesDevice, isOutOfTries }: Launch,
  ) {
    const text = lms.get('cmi.suspend_data');
    const stored = readSuspendData(text);
    const { attempt = attemptNamedAfter(text), tags = [], slots = new Map() as Slots } = stored ?? {};
    const length = lms.lengthOf('interactions');
    [this.slots, this.interactions, this.isUnreadable] = [slots, new Interactions(tags, length), !stored];
    this.#isKnown = attempt !== '' && !lms.lastLaunch;

    this.#device = usesDevice ? new Device(learner) : undefined;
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
      this.#takeIn({ ...copy, interactions, suspendData: this.#afterHeld(copy, isOutOfTries) }, false);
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

  get otherLessonsUnsent(): string[] {
    return this.#device?.othersUnsent(this.lms.attemptNumber) ?? [];
  }

  get suspendData(): string {
    return writeSuspendData({ attempt: this.name, tags: this.interactions.tags, slots: this.slots });
  }

  /** Call it before the change is made. */
  noteChange(): void {
    if (this.lms.isStale()) this.#heldFrom ??= this.suspendData;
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
    if (!this.hasUnsent) this.#heldFrom = undefined;
    const copy = {
      attempt: this.name,
      attemptNumber: this.lms.attemptNumber,
      title: document.title,
      begunAt: this.#begunAt,
      isKnown: this.#isKnown,
      changes: this.#changes,
      arrived: this.#arrived,
      score: this.earned ?? 0,
      suspendData: this.suspendData,
      heldFrom: this.#heldFrom,
      interactions: this.interactions.kept,
    };
    this.#device?.keep(copy, this.#absorbed);
  }

  /** A copy's suspend data, without any tries that its stale page offered when another device had used them. */
  #afterHeld({ suspendData, heldFrom }: Copy, isOutOfTries: Launch['isOutOfTries']): string {
    const [copy, earlier] = [suspendData, heldFrom ?? ''].map(readSuspendData);
    if (!copy) return suspendData;
    for (const [slot, held] of copy.slots) {
      const [before, now] = [earlier?.slots.get(slot), this.slots.get(slot)];
      const isOut = (tries: number) => isOutOfTries(slot, tries);
      if (before && now) copy.slots.set(slot, replayed({ before, held, now }, isOut));
    }
    return writeSuspendData(copy);
  }

  #takeIn(copy: Copy, isLater: boolean): void {
    const { tags = [], slots = [] } = readSuspendData(copy.suspendData) ?? {};
    const isAhead = !isLater && copy.arrived < copy.changes;
    for (const [slot, state] of slots) {
      const known = this.slots.get(slot);
      this.slots.set(slot, isAhead && known ? joined(state, known) : joined(known, state));
    }
    this.interactions.takeIn(tags, copy.interactions, isLater);
    this.earned = Math.max(this.earned ?? 0, copy.score);
    this.#begunAt = Math.min(this.#begunAt, copy.begunAt);
    this.#isKnown ||= copy.isKnown;
    this.#changes = Math.max(this.#changes, copy.changes);
    this.#arrived = Math.max(this.#arrived, copy.arrived);
  }
}
