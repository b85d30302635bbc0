// Which exercises a learner has solved, and a mistake that they made in each, kept in the browser.
import * as v from 'valibot';
import { keepable } from '../ui/keeping/keepable.ts';
import { parse, Stored, textOf, watchStorage, type Trouble } from '../ui/keeping/stored.ts';
import { TabWork } from '../ui/keeping/tab-work.ts';
import { UNNAMED_MISTAKES } from '../ui/missed-variants.ts';
import { giveBack, takeAnswers } from './answers.ts';

/** Entries by lesson. */
const BY_LESSON = v.record(v.string(), v.array(v.string()));
type ByLesson = v.InferOutput<typeof BY_LESSON>;

/** An entry of `solved` is a slot. One of `missed` is a slot, a seed and a mistake, with spaces between. */
const MARKS = { solved: BY_LESSON, missed: v.optional(BY_LESSON) };
interface Marks {
  solved: ByLesson;
  missed?: ByLesson;
}

const ERASED = v.object({ ...MARKS, answers: v.record(v.string(), v.unknown()) });

const FORM = { format: 'latency-lab-progress', version: 1, shape: v.object(MARKS) };

export interface Miss {
  seed: number;
  mistake: string;
}

function union(entries: ByLesson = {}, more: ByLesson = {}): ByLesson {
  const sum = new Map(Object.entries(entries));
  for (const [lesson, added] of Object.entries(more))
    sum.set(lesson, [...new Set([...(sum.get(lesson) ?? []), ...added])]);
  return Object.fromEntries(sum);
}

const plus = (marks: Marks, more: Marks): Marks => ({
  solved: union(marks.solved, more.solved),
  missed: union(marks.missed, more.missed),
});

function only({ solved, missed = {} }: Marks, stays: (lesson: string, entry: string) => boolean): Marks {
  const left = (entries: ByLesson) => {
    const lessons = Object.entries(entries).map(([id, all]) => [id, all.filter((each) => stays(id, each))] as const);
    return Object.fromEntries(lessons.filter(([, kept]) => kept.length > 0));
  };
  return { solved: left(solved), missed: left(missed) };
}

const entriesOf = (entries: ByLesson = {}, lesson: string) => (Object.hasOwn(entries, lesson) && entries[lesson]) || [];

const holds = ({ solved, missed }: Marks, lesson: string, entry: string) =>
  [solved, missed].some((entries) => entriesOf(entries, lesson).includes(entry));

export class Progress {
  readonly #stored = new Stored('localStorage', FORM);
  #inStorage: Marks = { solved: {} };
  /** Changes that storage has not taken yet. They go on top of whatever other pages write meanwhile. */
  #unwritten: ((marks: Marks) => Marks)[] = [];
  #marks: Marks = { solved: {} };
  /** What each reset erased, the latest last. Undo adds it back, so what was solved since stays. */
  #erased: v.InferOutput<typeof ERASED>[] = [];
  readonly #tab: TabWork;

  /** A reset erases `ownLesson` alone, or everything if there is none. */
  constructor(
    private readonly onChange: () => void,
    private readonly ownLesson?: string,
  ) {
    const resets = keepable(
      v.array(ERASED),
      () => [...this.#erased],
      (erased) => (this.#erased = [...erased]),
    );
    this.#tab = new TabWork(`resets ${ownLesson ?? 'course'}`, resets);
    this.#catchUp();
    watchStorage(() => this.#change());
  }

  get trouble(): Trouble | undefined {
    return this.#stored.trouble;
  }

  get canUndo(): boolean {
    return this.#erased.length > 0;
  }

  has(lesson: string, slot: string): boolean {
    return holds(this.#marks, lesson, slot);
  }

  solve(lesson: string, slot: string): void {
    this.#change(() => this.#add({ solved: { [lesson]: [slot] } }));
  }

  missIn(lesson: string, slot: string): Miss | undefined {
    const entries = entriesOf(this.#marks.missed, lesson).map((entry) => entry.split(' '));
    const [, seed, mistake] = entries.filter(([each]) => each === slot).at(-1) ?? [];
    return mistake ? { seed: Number(seed) >>> 0, mistake } : undefined;
  }

  /** Of one variant's misses, the first that has a name says most about what the learner believed. */
  miss(lesson: string, slot: string, { seed, mistake }: Miss): void {
    const earlier = this.missIn(lesson, slot);
    if (
      earlier &&
      !UNNAMED_MISTAKES.includes(earlier.mistake) &&
      (earlier.seed === seed || UNNAMED_MISTAKES.includes(mistake))
    )
      return;
    this.#change(() => {
      this.#unwritten.push((marks) => only(marks, (id, entry) => id !== lesson || !entry.startsWith(`${slot} `)));
      this.#add({ solved: {}, missed: { [lesson]: [`${slot} ${seed} ${mistake}`] } });
    });
  }

  /** Adds to what is there. False, with nothing changed, for a text that is no exported progress. */
  import(text: string): boolean {
    const imported = parse(FORM, text);
    if (imported) this.#change(() => this.#add(imported));
    return imported !== undefined;
  }

  export(): string {
    return textOf(FORM, this.#marks);
  }

  reset(): void {
    this.#change(() => {
      const erased = only(this.#marks, (lesson) => lesson === (this.ownLesson ?? lesson));
      const answers = takeAnswers(this.ownLesson);
      if (Object.keys({ ...erased.solved, ...erased.missed, ...answers }).length === 0) return;
      this.#erased.push({ ...erased, answers });
      this.#unwritten.push((marks) => only(marks, (lesson, entry) => !holds(erased, lesson, entry)));
    });
  }

  undoReset(): void {
    this.#change(() => {
      const { answers, ...marks } = this.#erased.pop() ?? { solved: {}, answers: {} };
      this.#add(marks);
      giveBack(answers);
    });
  }

  #add(more: Marks): void {
    this.#unwritten.push((marks) => plus(marks, more));
  }

  #catchUp(): void {
    this.#tab.restore();
    const news = this.#stored.news();
    if (news !== undefined) this.#inStorage = news ?? { solved: {} };
    this.#marks = this.#unwritten.reduce((marks, change) => change(marks), this.#inStorage);
  }

  #change(change?: () => void): void {
    this.#catchUp();
    change?.();
    this.#tab.save();
    if (this.#unwritten.length > 0) {
      this.#catchUp();
      this.#stored.write(this.#marks);
      if (this.trouble !== 'not-kept') [this.#inStorage, this.#unwritten] = [this.#marks, []];
    }
    this.onChange();
  }
}
