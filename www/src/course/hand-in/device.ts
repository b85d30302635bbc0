// The work on one assignment of everybody who has given their name in this browser. No try is ever taken away.
import * as v from 'valibot';
import { differs } from '../../ui/differs.ts';
import { fingerprint } from '../../ui/fingerprint.ts';
import { Stored, type Trouble } from '../../ui/keeping/stored.ts';
import { MOST_TRIES, WORK, type KeptTry, type Work } from './format.ts';
import { sameName } from './names.ts';

const ENTRY = v.object({
  ...WORK.entries,
  /** Random. It outlasts a correction of the name. */
  id: v.string(),
  /** The fingerprint of the work in the last file that was saved or opened. */
  saved: v.optional(v.number()),
});
export type Entry = v.InferOutput<typeof ENTRY>;

const FORM = { format: 'latency-lab-tries', version: 1, shape: v.object({ learners: v.array(ENTRY) }) };

const firstNameOf = ({ name, drawnFor = name }: Work) => drawnFor;

const textOfTry = ({ at, slot, seed, replies }: KeptTry) => JSON.stringify([at, slot, seed, replies]);

const fingerprintOf = ({ name, tries }: Work) => fingerprint([name, ...tries.map(textOfTry)].join());

/** Each try once, in the order in which they were made. */
function joined(...lists: KeptTry[][]): KeptTry[] {
  const tries = new Map(lists.flat().map((each) => [textOfTry(each), each]));
  return [...tries.values()].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
}

const shareATry = (one: Work, other: Work) =>
  joined(one.tries, other.tries).length < one.tries.length + other.tries.length;

export const hasTries = ({ tries }: Work): boolean => tries.length > 0;

export const isFull = ({ tries }: Work, slot: string): boolean =>
  tries.filter((each) => each.slot === slot).length >= MOST_TRIES;

export function fileStateOf(entry: Entry): 'none' | 'current' | 'outdated' {
  if (entry.saved === undefined) return 'none';
  return entry.saved === fingerprintOf(entry) ? 'current' : 'outdated';
}

export class Device {
  readonly #stored: Stored<{ learners: Entry[] }>;
  readonly #entries = new Map<string, Entry>();

  constructor(assignmentId: string) {
    this.#stored = new Stored('localStorage', FORM, `${FORM.format} ${assignmentId}`);
  }

  get trouble(): Trouble | undefined {
    return this.#stored.trouble;
  }

  /** With what other tabs have written, on top of any tries that storage has not taken. */
  get entries(): Entry[] {
    for (const entry of this.#stored.news()?.learners ?? [])
      this.#entries.set(entry.id, { ...entry, tries: joined(entry.tries, this.#entries.get(entry.id)?.tries ?? []) });
    return [...this.#entries.values()];
  }

  find(id: string): Entry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  /** The work under this name, as it was first spelt, or new work. Undefined if the name is taken. */
  begin(name: string): Entry | undefined {
    const known = this.entries.filter((entry) => sameName(entry.name, name));
    const begun = known.filter(hasTries).at(-1);
    return begun ?? (this.#isTaken(name) ? undefined : (known[0] ?? this.#put({ name, tries: [] })));
  }

  /** Work that has begun keeps its numbers. Undefined, with nothing changed, if the name is taken. */
  rename(entry: Entry, name: string): Entry | undefined {
    if (!sameName(entry.name, name)) {
      if (!hasTries(entry)) return this.begin(name);
      if (this.#isTaken(name, entry)) return undefined;
    }
    const first = firstNameOf(entry);
    return this.#put({ ...entry, name, drawnFor: sameName(first, name) ? undefined : first });
  }

  add(entry: Entry, made: KeptTry, isRight: boolean): void {
    const { tries } = entry;
    // An exercise announces a right answer again when its learner comes back to it.
    const isEcho = isRight && tries.some((each) => !differs({ ...each, at: 0 }, { ...made, at: 0 }));
    if (isEcho || isFull(entry, made.slot)) return;
    // A clock that is put back must not put an answer before the misses that showed it.
    const at = Math.max(Date.now(), 1 + (tries.at(-1)?.at ?? 0));
    this.#put({ ...entry, tries: [...tries, { ...made, at }] });
  }

  noteSaved(entry: Entry): void {
    this.#put({ ...entry, saved: fingerprintOf(entry) });
  }

  /** Adds a file's tries to those made here on the same numbers, so an older file takes nothing back. */
  take(file: Work): Entry {
    const isSameWork = (entry: Entry) =>
      sameName(firstNameOf(entry), firstNameOf(file)) && (sameName(entry.name, file.name) || shareATry(entry, file));
    const known = this.entries.find(isSameWork);
    const keepsItsName = known && hasTries(known) && (known.drawnFor || sameName(known.name, file.name));
    const { name, drawnFor } = keepsItsName ? known : file;
    const work = { name, drawnFor, tries: joined(known?.tries ?? [], file.tries) };
    const isSavedHere = known?.saved === fingerprintOf(work);
    return this.#put({ ...work, id: known?.id, saved: fingerprintOf(isSavedHere ? work : file) });
  }

  /** A name stays with the work that began under it, or a correction would free its numbers for a fresh start. */
  #isTaken(name: string, asker?: Entry): boolean {
    const others = this.entries.filter((entry) => hasTries(entry) && entry.id !== asker?.id);
    return others.some((other) => sameName(other.name, name) || sameName(firstNameOf(other), name));
  }

  #put({
    id = crypto.getRandomValues(new Uint32Array(2)).join('-'),
    ...rest
  }: Omit<Entry, 'id'> & { id?: string }): Entry {
    const entry = { id, ...rest };
    this.#entries.set(id, entry);
    this.#stored.write({ learners: [...this.#entries.values()] });
    return entry;
  }
}
