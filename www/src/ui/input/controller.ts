import type { ReactiveController, ReactiveElement } from 'lit';
import * as v from 'valibot';
import type { ReadOptions, Run } from '../../engine/api.ts';
import { downloaded, isLatencyError, type LatencyError } from '../../engine/errors.ts';
import { presetRun, withValueReplaced, type Preset } from '../../engine/private.ts';
import { read } from '../../engine/import/read.ts';
import { fromValues } from '../../engine/run.ts';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { engineState } from '../../engine/wasm.ts';
import { INPUT_WORDS } from '../../i18n/catalogues.ts';
import { Locale } from '../../i18n/locale.ts';
import { History } from '../keeping/history.ts';
import { keepable } from '../keeping/keepable.ts';
import { letGo, letGoAfterRender } from '../run-lifetime.ts';
import { SEVERAL_FILES, type Batch } from './batch.ts';
import {
  choicesFor,
  ENTRY,
  filesEntry,
  filesIn,
  identityOf,
  isOf,
  isWork,
  type Choices,
  type Entry,
  type FilesEntry,
  type TextEntry,
} from './entry.ts';
import type { SavedComparison } from './saved-comparison.ts';
import type { OpenBatch } from './several/read.ts';

/** "1e" on the way to "1e3" is no mistake, so a refusal waits for a pause in the typing. */
const PAUSE_MS = 400;

/** Numbers in attributes and links ignore the locale. */
const ATTRIBUTE: ReadOptions = { locale: 'en', mark: 'separator' };

/** What `run` came from. Given values were printed into `text` by us, and are printed again in a new notation. */
export type Origin = { kind: 'given' } | { kind: 'typed' } | { kind: 'file'; file: File; several?: OpenBatch };

export interface NamedRun {
  run: Run;
  /** Of its file, if it came from one. */
  name?: string;
  isSimulated?: boolean;
}

/** The text, unless it is one or several files. */
type Given = File | Batch | undefined;

interface Manner {
  /** How long a refusal waits. */
  patienceMs?: number;
  /** The input is no edit of the last one, whose figures must not stand in for it if it is refused. */
  isUnrelated?: boolean;
}

const filesOf = (given: Given) => (given instanceof File ? [given] : (given?.files ?? []));

const runsOf = (origin: Origin) => (origin.kind === 'file' && origin.several?.accepted.map(({ run }) => run)) || [];

/** The text or files that a user gives, and the last run that could be read. A newer input supersedes an older one. */
export class InputController implements ReactiveController {
  text = '';
  run: Run | undefined;
  origin: Origin = { kind: 'given' };
  /** With the file that was refused, unless it was the text, and any that were refused with it. */
  error: (LatencyError & { file?: File; others: File[] }) | undefined;
  /** Given with the newest file, to an input that takes only one. */
  leftOut: readonly File[] = [];
  loading: { file: File; share: number } | undefined;
  choices: Choices = {};
  /** The preset that the values came from, and whether a dot has been moved since. */
  preset: { id: Preset; edited: boolean } | undefined;
  /** The reader may not change the data. */
  isLocked = false;
  /** The newest input came before the part of the engine that reads it, so `run` is from an older one. */
  isWaiting = false;
  /** Known at once, where `error` waits for a pause. */
  hasBadText = false;
  /** Files that were open on an earlier page. Only their names are known. */
  absent: FilesEntry | undefined;

  /** Of the file behind `run`, and the same when that file is opened again. Empty for a text. */
  identity = '';

  readonly history: History;

  /** For an input that is not always on the page. Put back after the history, it catches up with a notation chosen meanwhile. */
  readonly askedNotation = keepable(
    v.nullable(v.string()),
    () => this.#askedNotation,
    (tag) => (this.#askedNotation = tag),
  );

  /** For a host that can open both sides of an exported comparison. It must give this input its side. */
  onComparison: ((saved: SavedComparison) => void) | undefined;

  #i18n = Locale.of('en');
  /** The host's `locale`, which unlike its language says how to read. */
  #askedNotation: string | null = null;
  /** The notations that the text and the file were given in. Another language must not change their values. */
  #notations = { text: 'en', file: 'en' };
  #latest = new AbortController();
  #refused: Given;
  /** The choices that gave `run`, to go back to when a newer file is cancelled. */
  #settledChoices: Choices = {};
  readonly #earlierChoices = new WeakMap<Choices, Choices>();
  /** Reads again what was freed when the host was removed. */
  #restore: (() => unknown) | undefined;
  /** The preset or the values behind the text, until it is edited. */
  #given: TextEntry | undefined;
  /** The text as it was when files were opened. It is back when they are closed. */
  #beneath: TextEntry | undefined;
  /** The files that are being read. */
  #pending: Given;
  /** The dot that was moved last. Moving it further is part of the same step. */
  #moved: number | undefined;

  /** `several-as-one` is for a host that shows `run`, and `several` for one that shows only `repeats`. */
  constructor(
    readonly host: ReactiveElement & { locale?: string },
    readonly takes: 'one' | 'several' | 'several-as-one' = 'one',
  ) {
    host.addController(this);
    this.history = new History(
      host,
      keepable(
        ENTRY,
        () => this.entry,
        (entry) => this.enter(entry),
      ),
    );
  }

  get isReleased(): boolean {
    return this.#restore !== undefined;
  }

  hostConnected(): void {
    this.#restore?.();
  }

  /** A move is a removal followed by an insertion, so the data is kept until the next task. */
  hostDisconnected(): void {
    setTimeout(() => this.#release());
  }

  /** The first, where there are several. */
  get file(): File | undefined {
    return this.origin.kind === 'file' ? this.origin.file : undefined;
  }

  get several(): OpenBatch | undefined {
    return this.origin.kind === 'file' ? this.origin.several : undefined;
  }

  /** Of the file or files behind `run`. */
  get name(): string | undefined {
    return (this.several ?? this.file)?.name;
  }

  get isSimulated(): boolean {
    return this.preset !== undefined && this.preset.id !== 'ten-values';
  }

  get repeats(): readonly NamedRun[] {
    const { run, name, isSimulated, several } = this;
    return run ? (several?.repeats ?? [{ run, name, isSimulated }]) : [];
  }

  get #opened(): Given {
    return this.several?.batch ?? this.file;
  }

  get entry(): Entry {
    const { text: typed, choices, preset } = this;
    const text = this.#beneath ??
      this.#given ?? { typed, notation: this.#notations.text, choices, movedFrom: preset?.id };
    const files = this.#pending ?? this.#opened;
    if (!files) return { text, opened: this.absent };
    const batch = files instanceof File ? { files: [files] } : files;
    return { text, opened: filesEntry(batch, this.#notations.file, this.#pending ? choices : this.#settledChoices) };
  }

  enter({ text, opened }: Entry, atHand = filesOf(this.#opened)): void {
    const files = opened && filesIn(opened, atHand);
    this.#askedNotation = this.host.locale ?? null;
    this.#enterText(text);
    if (files) this.#open(files, opened.choices, opened.notation);
    else this.absent = opened;
    this.host.requestUpdate();
  }

  /** Call it before anything that replaces what was entered. */
  step(): void {
    if (isWork(this.entry)) this.history.step();
  }

  useLocale(i18n: Locale): void {
    // After the engine, and so after the first chart, but before a connection can drop.
    if (i18n !== this.#i18n || !this.host.hasUpdated)
      void WHOLE_ENGINE.arrival.then(() => INPUT_WORDS[i18n.language].begin());
    const asked = this.host.locale ?? null;
    const isAskedFor = asked !== this.#askedNotation;
    [this.#i18n, this.#askedNotation] = [i18n, asked];
    if (i18n.tag === this.#notations.text || this.file || this.loading || this.error?.file) return;
    const isTyped = this.origin.kind === 'typed' || this.error;
    if (isTyped && !isAskedFor) return;
    this.#notations.text = i18n.tag;
    if (isTyped) void this.#read(undefined);
    else if (this.run) this.text = i18n.list(this.run) || this.text;
  }

  type(text: string): void {
    const isOverFiles = this.file !== undefined;
    // The box is empty while a file is open, and a stray key is no new input.
    if (isOverFiles && text.trim() === '') return this.host.requestUpdate();
    if (this.entry.opened) this.step();
    if (this.#beneath) this.choices = 'choices' in this.#beneath ? this.#beneath.choices : {};
    if (isOverFiles || text.trim() === '') this.#forgetChoices();
    if (this.text.trim() === '') this.#notations.text = this.#i18n.tag;
    this.#earlierChoices.delete(this.choices);
    this.#edit(text, { patienceMs: PAUSE_MS });
  }

  /** Before an edit that replaces all of the text. */
  startOver(): void {
    this.step();
    this.#beneath = undefined;
    this.#forgetChoices();
  }

  open(files: readonly File[]): void {
    const [first, ...others] = files;
    if (this.isLocked || !first) return;
    const { absent, entry } = this;
    if (absent && isOf(absent, files)) return this.enter(entry, files);
    this.step();
    const choices = choicesFor(files, this.history.states);
    this.#open(others.length > 0 && this.takes !== 'one' ? { files } : first, choices, this.#i18n.tag);
    if (this.takes === 'one') this.leftOut = others;
  }

  add(files: readonly File[]): void {
    if (files.length > 0) this.arrange({ ...this.several?.batch, files: [...filesOf(this.#opened), ...files] });
  }

  /** Changes the files that are open, or how they are taken. Those that stay are not read again. */
  arrange(batch: Batch): void {
    if (batch.files.length === 0) return this.closeFile();
    if (batch.files.length < filesOf(this.#opened).length) this.step();
    this.#open(batch, this.#settledChoices, this.#notations.file);
  }

  /** Gives up a file that is being read, or was refused. */
  cancel(): void {
    if (!this.file) return this.enter({ text: this.entry.text, opened: this.absent });
    this.#supersede();
    this.choices = this.#settledChoices;
    this.error = undefined;
    this.host.requestUpdate();
  }

  closeFile(): void {
    this.step();
    this.enter({ text: this.entry.text });
  }

  /** Choices made for one input would misread the next. */
  #forgetChoices(): void {
    this.choices = {};
    this.#notations.text = this.#i18n.tag;
  }

  /** Takes back the newest choice, if the input has not changed since. A choice may lead to a refusal. */
  get undoChoice(): (() => void) | undefined {
    const earlier = this.#earlierChoices.get(this.choices);
    return earlier && (() => this.#readWith(earlier));
  }

  choose(choices: Choices): void {
    const chosen = { ...this.choices, ...choices };
    this.#earlierChoices.set(chosen, this.choices);
    this.#readWith(chosen);
  }

  retry(): void {
    this.#readWith(this.choices);
  }

  #readWith(choices: Choices): void {
    this.choices = choices;
    void this.#read(this.error ? this.#refused : this.#opened);
  }

  showPreset(id: Preset): void {
    this.#show(presetRun(id), { preset: id });
    this.preset = { id, edited: false };
  }

  async showValues(values: string): Promise<void> {
    this.#setText({ values });
    const signal = this.#supersede();
    if (!WHOLE_ENGINE.hasArrived) await this.#waitForEngine();
    const run = await read(values, ATTRIBUTE).catch(() => undefined);
    if (signal.aborted) return run?.free();
    const { absent } = this;
    if (run) this.#show(run, { values });
    else {
      this.choices = { mark: ATTRIBUTE.mark };
      this.#edit(values);
    }
    this.absent = absent;
  }

  /** Changes one success, keeping the rest of the text as it was typed wherever that can be done. */
  move(index: number, ms: number): void {
    if (index !== this.#moved) this.history.step();
    const preset = this.preset && { ...this.preset, edited: true };
    const text = WHOLE_ENGINE.hasArrived ? withValueReplaced(this.text, this.#options(), index, ms) : undefined;
    const counts = this.run?.report({ percentiles: [] }).counts;
    if (text !== undefined) this.#edit(text);
    // A plain list says it all only if there was nothing but successes.
    else if (this.run && counts?.ok === counts?.total && !counts?.rejected) {
      const values = this.run.values();
      values[index] = ms;
      this.#show(fromValues(values));
    }
    [this.preset, this.#moved] = [preset, index];
  }

  #options(file?: File): ReadOptions {
    return { locale: this.#notations[file ? 'file' : 'text'], ...this.choices };
  }

  #release(): void {
    // An input that is still to be read is released once it is in.
    if (this.host.isConnected || !this.run || this.loading || this.isWaiting || engineState() !== 'ready') return;
    this.#restore = () => this.enter(this.entry);
    this.#letGoOfRuns();
  }

  #letGoOfRuns(): void {
    if (this.run) for (const run of [this.run, ...runsOf(this.origin)]) letGoAfterRender(this.host, run);
    this.run = undefined;
  }

  #supersede(): AbortSignal {
    this.#latest.abort();
    this.loading = this.#restore = this.#pending = undefined;
    this.isWaiting = false;
    this.leftOut = [];
    return (this.#latest = new AbortController()).signal;
  }

  /** `engineWait` shows it, and tries again after a failure. */
  #waitForEngine(): Promise<void> {
    this.isWaiting = true;
    this.host.requestUpdate();
    WHOLE_ENGINE.begin();
    return WHOLE_ENGINE.arrival;
  }

  /** The text is the input again. `run` is shown until it has been read, but any files behind that are closed. */
  #setText(given?: TextEntry): void {
    if (this.run) runsOf(this.origin).forEach((run) => letGoAfterRender(this.host, run));
    this.origin = { kind: given ? 'given' : 'typed' };
    this.#given = given;
    this.preset = this.absent = this.#beneath = this.#moved = undefined;
  }

  #show(run: Run, given?: TextEntry): void {
    this.#supersede();
    this.#setText(given);
    // Counts and summaries have no list.
    this.text = this.#i18n.list(run) || (given && 'values' in given ? given.values : '');
    this.#forgetChoices();
    this.#accept(run, { kind: 'given' });
  }

  #edit(text: string, manner?: Manner): void {
    this.#setText();
    this.text = text;
    void this.#read(undefined, manner);
  }

  #enterText(text: TextEntry): void {
    this.error = undefined;
    if ('preset' in text) return this.showPreset(text.preset);
    if ('values' in text) return void this.showValues(text.values);
    [this.choices, this.#notations.text] = [text.choices, text.notation];
    this.#edit(text.typed, { isUnrelated: true });
    this.preset = text.movedFrom && { id: text.movedFrom, edited: true };
  }

  #open(files: File | Batch, choices: Choices, notation: string): void {
    this.#beneath = this.entry.text;
    [this.choices, this.#notations.file] = [choices, notation];
    void this.#read(files);
  }

  async #runOf(given: Given, signal: AbortSignal): Promise<{ run: Run; several?: OpenBatch }> {
    const [first] = filesOf(given);
    const options = this.#options(first);
    const onProgress = (file: File | undefined, share: number) => {
      if (!file || signal.aborted) return;
      this.loading = { file, share };
      this.host.requestUpdate();
    };
    onProgress(first, 0);
    if (!WHOLE_ENGINE.hasArrived) await this.#waitForEngine();
    if (!given || given instanceof File) {
      const ofOne = ({ loaded = 0, total = 0 }) => onProgress(given, loaded / (total || 1));
      return { run: await read(given ?? this.text, { ...options, signal, onProgress: ofOne }) };
    }
    const { readBatch } = await downloaded(SEVERAL_FILES.load());
    const { run, file, several } = this;
    const known = run && file && this.choices === this.#settledChoices ? (several?.known ?? [{ file, run }]) : [];
    return readBatch(given, { options, signal, known, onProgress });
  }

  /** Hands an exported comparison to the host. Any other refusal is thrown again. */
  async #openComparison(refusal: unknown, given: Given, signal: AbortSignal): Promise<undefined> {
    const isComparison = isLatencyError(refusal) && refusal.code === 'saved-comparison';
    if (!isComparison || !this.onComparison || (given && !(given instanceof File))) throw refusal;
    const saved = await (await downloaded(import('./saved-comparison.ts'))).unpack(given ?? this.text);
    if (signal.aborted) return;
    // Closing the files would otherwise open them again.
    if (!given) this.text = '';
    this.#pending = undefined;
    this.onComparison(saved);
  }

  async #read(given: Given, { patienceMs, isUnrelated }: Manner = {}): Promise<void> {
    const signal = this.#supersede();
    this.#pending = given;
    const [file, ...others] = filesOf(given);
    try {
      const result = await this.#runOf(given, signal).catch((error) => this.#openComparison(error, given, signal));
      if (!result) return;
      const { run, several } = result;
      const origin: Origin = file ? { kind: 'file', file, several } : { kind: 'typed' };
      if (signal.aborted) return [run, ...runsOf(origin)].forEach(letGo);
      if (file) this.preset = this.absent = undefined;
      this.#accept(run, origin);
    } catch (error) {
      if (signal.aborted) return;
      this.hasBadText ||= !file;
      this.host.requestUpdate();
      if (patienceMs) await new Promise((wake) => setTimeout(wake, patienceMs));
      if (signal.aborted) return;
      this.loading = this.#pending = undefined;
      this.isWaiting = false;
      if (isUnrelated) this.#letGoOfRuns();
      this.host.requestUpdate();
      if (!isLatencyError(error)) throw error;
      this.error = Object.assign(error, { file, others });
      this.#refused = given;
      if (error.code === 'not-downloaded') addEventListener('online', () => void this.#read(given), { signal });
    }
  }

  #accept(run: Run, origin: Origin): void {
    this.#letGoOfRuns();
    this.run = run;
    this.origin = origin;
    this.identity = this.file ? identityOf(this.file) : '';
    this.#settledChoices = this.choices;
    this.error = this.loading = this.#restore = this.#pending = undefined;
    this.isWaiting = this.hasBadText = false;
    if (!this.host.isConnected) this.hostDisconnected();
    this.host.requestUpdate();
  }
}
