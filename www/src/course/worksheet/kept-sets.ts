// The sets that this device remembers: every one that was printed, and the last that was not.
import * as v from 'valibot';
import { Stored, type Trouble } from '../../ui/keeping/stored.ts';
import { PAPER_ACTIVITY } from './subjects.ts';
import { LETTERS } from './versions.ts';

const VERSIONS = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LETTERS.length));

export const PAPER_SET = v.object({ code: v.string(), versions: VERSIONS, activity: v.optional(PAPER_ACTIVITY) });
export type PaperSet = v.InferOutput<typeof PAPER_SET>;

/** When it was last printed, and the most versions that it has been printed with. */
const PRINTED = v.object({ at: v.pipe(v.string(), v.isoTimestamp()), versions: VERSIONS });
export type Printed = v.InferOutput<typeof PRINTED>;

const KEPT_SET = v.object({ set: PAPER_SET, printed: v.optional(PRINTED) });
type KeptSet = v.InferOutput<typeof KEPT_SET>;

const FORM = { format: 'latency-lab-paper', version: 1, shape: v.object({ sets: v.array(KEPT_SET) }) };

export class KeptSets {
  /** The last to be printed comes first, and the one that was never printed last. */
  all: KeptSet[] = [];
  readonly #stored = new Stored('localStorage', FORM);

  get trouble(): Trouble | undefined {
    return this.#stored.trouble;
  }

  /** Takes in what other tabs have done. */
  catchUp(): void {
    const news = this.#stored.news();
    if (news !== undefined) this.all = news?.sets ?? [];
  }

  find(code: string): KeptSet | undefined {
    return this.all.find(({ set }) => set.code === code);
  }

  keep(set: PaperSet): void {
    this.catchUp();
    const known = this.find(set.code);
    if (known) known.set = set;
    this.#write(known ? this.all : [...this.all.filter(({ printed }) => printed), { set }]);
  }

  notePrinted(set: PaperSet): void {
    this.catchUp();
    const versions = Math.max(set.versions, this.find(set.code)?.printed?.versions ?? 0);
    this.#write([{ set, printed: { at: new Date().toISOString(), versions } }, ...this.#without(set.code)]);
  }

  forget(code: string): void {
    this.catchUp();
    this.#write(this.#without(code));
  }

  #without(code: string): KeptSet[] {
    return this.all.filter(({ set }) => set.code !== code);
  }

  #write(sets: KeptSet[]): void {
    this.all = sets;
    this.#stored.write({ sets });
  }
}
