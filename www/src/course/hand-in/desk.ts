// Who is working in this tab, and all that they can do with their work.
import * as v from 'valibot';
import { attempt } from '../../engine/errors.ts';
import { variantOf } from '../../engine/exercise.ts';
import { isolated } from '../../i18n/text.ts';
import { download } from '../../ui/download.ts';
import { keepable } from '../../ui/keeping/keepable.ts';
import { watchStorage } from '../../ui/keeping/stored.ts';
import type { Try } from '../../widgets/exercise/try.ts';
import { keepWithPage } from '../page-work.ts';
import { counted, words } from '../page.ts';
import { Device, type Entry } from './device.ts';
import { assignmentId, LARGEST_HAND_IN, readHandIn, writeHandIn, type Assignment } from './format.ts';
import { markWork } from './marking.ts';
import { LONGEST_NAME, nameKey, tidyName } from './names.ts';

/** Two of them stay within the 255 bytes of a file's name. */
const LONGEST_PART = 40;

const partOfFileName = (text: string) =>
  [...(text.match(/[\p{Letter}\p{Mark}\p{Number}]+/gu) ?? []).join('-')].slice(0, LONGEST_PART).join('');

export class Desk {
  readonly device: Device;
  isRenaming = false;
  /** What came of the last action. */
  news: { about: 'name' | 'file'; text: string; isProblem: boolean } | undefined;
  /** Kept with the tab alone, so the next person to open the activity is asked who they are. */
  #id = '';
  readonly #keep: () => void;

  constructor(
    readonly assignment: Assignment,
    private readonly onChange: () => void,
  ) {
    this.device = new Device(assignmentId(assignment));
    const learner = keepable(
      v.string(),
      () => this.#id,
      (id) => (this.#id = id),
    );
    this.#keep = keepWithPage(`learner ${assignmentId(assignment)}`, learner);
    watchStorage(onChange);
  }

  /** Undefined in practice. */
  get entry(): Entry | undefined {
    return this.device.find(this.#id);
  }

  fileNameOf({ name }: Entry): string {
    return `${[name, this.assignment.title].map(partOfFileName).filter(Boolean).join('_')}.json`;
  }

  /** Nobody, to practise. */
  seat(entry?: Entry, news?: Desk['news']): void {
    [this.#id, this.isRenaming, this.news] = [entry?.id ?? '', false, news];
    this.#keep();
    this.onChange();
  }

  offerRenaming(): void {
    [this.isRenaming, this.news] = [true, undefined];
    this.onChange();
  }

  /** Begins under the name, or corrects the one in use. False if it is refused. */
  giveName(typed: string): boolean {
    const [name, { entry }, { badName }] = [tidyName(typed), this, words.handIn];
    if (!nameKey(name)) return this.#refuse('name', badName.empty);
    if ([...name].length > LONGEST_NAME) return this.#refuse('name', badName.long(counted(LONGEST_NAME)));
    const named = entry ? this.device.rename(entry, name) : this.device.begin(name);
    if (!named) return this.#refuse('name', badName.taken(isolated(name)));
    this.seat(named);
    return true;
  }

  answer(slot: string, { question, replies, notation, mistake }: Try): void {
    const { entry } = this;
    if (!entry) return;
    // The steps towards an answer are not marked.
    const names = variantOf(question).answers.map(({ name }) => name);
    const answers = Object.fromEntries(Object.entries(replies).filter(([name]) => names.includes(name)));
    this.device.add(entry, { slot, seed: question.seed, replies: answers, notation }, !mistake);
    this.news = undefined;
    this.onChange();
  }

  save(): void {
    const { entry, assignment } = this;
    if (!entry) return;
    const text = writeHandIn({ ...entry, assignment, savedAt: new Date().toISOString() });
    download(this.fileNameOf(entry), new Blob([text], { type: 'application/json' }));
    this.device.noteSaved(entry);
    this.onChange();
  }

  /** False if it is refused. */
  async open(file: File): Promise<boolean> {
    const { badFile, opened } = words.handIn;
    const refuse = (reason: string) => this.#refuse('file', `${badFile.lead(isolated(file.name))} ${reason}`);
    const text = file.size > LARGEST_HAND_IN ? '' : await file.text().catch(() => undefined);
    if (text === undefined) return refuse(badFile.unreadable);
    const { handIn, fault } = readHandIn(text);
    if (fault) return refuse(badFile[fault]);
    if (assignmentId(handIn.assignment) !== assignmentId(this.assignment)) {
      const { title } = handIn.assignment;
      return refuse(title === this.assignment.title ? badFile.otherVersion : badFile.otherActivity(isolated(title)));
    }
    if (attempt(() => markWork(this.assignment, handIn)).error) return refuse(badFile.damaged);
    this.seat(this.device.take(handIn), { about: 'file', text: opened, isProblem: false });
    return true;
  }

  #refuse(about: 'name' | 'file', text: string): false {
    this.news = { about, text, isProblem: true };
    this.onChange();
    return false;
  }
}
