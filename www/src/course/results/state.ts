// The files on the page and how they are shown, kept with the tab.
import * as v from 'valibot';
import { engineState } from '../../engine/wasm.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable, together } from '../../ui/keeping/keepable.ts';
import { watchStorage } from '../../ui/keeping/stored.ts';
import { TabWork } from '../../ui/keeping/tab-work.ts';
import { CSV_FORMS } from './csv.ts';
import { keepFiles, keptFiles } from './kept-files.ts';
import { MOST_FILES } from './limits.ts';
import { inSlices, readFile, type ClassFile } from './reading.ts';
import { rollOf, type Roll } from './roll.ts';
import { withZipsOpened, type Source } from './sources.ts';

export const COLUMNS = ['name', 'score', 'wrong', 'saved'] as const;
export type Column = (typeof COLUMNS)[number];

/** Both hold the ids of files. */
const LIST = v.object({ files: v.array(v.string()), admitted: v.array(v.string()) });
type List = v.InferOutput<typeof LIST>;

const VIEW = v.object({
  activity: v.string(),
  column: v.picklist(COLUMNS),
  isDescending: v.boolean(),
  csv: v.optional(v.picklist(CSV_FORMS)),
});
type View = v.InferOutput<typeof VIEW>;

export class State {
  view: View = { activity: '', column: 'name', isDescending: false };
  roll: Roll = rollOf([], '', new Set());
  /** While files are read. */
  progress: { done: number; all: number } | undefined;
  /** Whether the last files were refused, for being too many. */
  wereTooMany = false;
  /** The ids of the learners whose answers show. */
  readonly opened = new Set<string>();
  readonly history: History;

  #list: List = { files: [], admitted: [] };
  /** Those that Undo leads to are here too. */
  readonly #files = new Map<string, ClassFile>();
  #kept = new Set<string>();
  #turn = Promise.resolve();
  readonly #tab: TabWork;

  constructor(private readonly draw: () => void) {
    const list = keepable(
      LIST,
      () => this.#list,
      (kept) => (this.#list = kept),
    );
    const view = keepable(
      VIEW,
      () => this.view,
      (kept) => (this.view = kept),
    );
    // After the action, since `History` calls before it.
    this.history = new History({ requestUpdate: () => queueMicrotask(() => this.#settle()) }, list);
    this.#tab = new TabWork('class-results', together({ list: this.history, view }));
    this.#restore();
    watchStorage(() => this.#restore());
  }

  get files(): ClassFile[] {
    return this.#list.files.flatMap((id) => this.#files.get(id) ?? []);
  }

  /** How many files an earlier page had that it could not keep. */
  get lost(): number {
    return this.progress ? 0 : this.#list.files.length - this.files.length;
  }

  /** Whether leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return !this.progress && (this.#tab.isAtRisk || this.files.some(({ id }) => !this.#kept.has(id)));
  }

  add(coming: Source[] | Promise<Source[]>): void {
    this.#inTurn(async () => {
      const sources = await withZipsOpened(await coming);
      this.wereTooMany = this.files.length + sources.length > MOST_FILES;
      if (this.wereTooMany || sources.length === 0) return;
      const added = await inSlices(sources, readFile, this.#onProgress);
      for (const file of added) this.#files.set(file.id, file);
      this.#change({ files: [...this.files, ...added].map(({ id }) => id) });
    });
  }

  remove(unwanted: ClassFile[]): void {
    const ids = new Set(unwanted.map(({ id }) => id));
    this.wereTooMany = false;
    this.#change({ files: this.files.map(({ id }) => id).filter((id) => !ids.has(id)) });
  }

  admit({ id }: ClassFile, isAdmitted: boolean): void {
    const others = this.#list.admitted.filter((each) => each !== id);
    this.#change({ admitted: isAdmitted ? [...others, id] : others });
  }

  show(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.#settle();
  }

  toggle(id: string): void {
    if (!this.opened.delete(id)) this.opened.add(id);
    this.draw();
  }

  #change(change: Partial<List>): void {
    this.history.step();
    this.#list = { ...this.#list, ...change };
  }

  readonly #onProgress = (done: number, all: number): void => {
    this.progress = { done, all };
    this.draw();
  };

  /** Files that are dropped while others are read wait for those. */
  #inTurn(job: () => Promise<void>): void {
    this.#turn = this.#turn.then(async () => {
      try {
        await job();
      } catch (error) {
        // The page says so when the engine has stopped.
        if (engineState() === 'ready') reportError(error);
      }
      this.progress = undefined;
      this.#settle();
    });
  }

  #restore(): void {
    this.#inTurn(async () => {
      this.#tab.restore();
      const files = await keptFiles(this.#onProgress);
      for (const file of files) this.#files.set(file.id, file);
      if (files.length > 0) this.#kept = new Set(files.map(({ id }) => id));
    });
  }

  /** Those that only Undo leads to give way, if not all fit. */
  #keep(): void {
    this.#tab.save();
    const { files } = this;
    if (files.every(({ id }) => this.#kept.has(id))) return;
    const earlier = this.history.states.flatMap((list) => (v.is(LIST, list) ? list.files : []));
    const all = [...new Set([...this.#list.files, ...earlier])].flatMap((id) => this.#files.get(id) ?? []);
    const kept = (all.length > files.length ? [all, files] : [files]).find(keepFiles);
    if (kept) this.#kept = new Set(kept.map(({ id }) => id));
  }

  #settle(): void {
    this.#keep();
    this.roll = rollOf(this.files, this.view.activity, new Set(this.#list.admitted));
    this.draw();
  }
}
