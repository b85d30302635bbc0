// Which set the page shows, and the ways to change that.
import * as v from 'valibot';
import { keepable } from '../../ui/keeping/keepable.ts';
import { watchStorage } from '../../ui/keeping/stored.ts';
import { keepWithPage } from '../page-work.ts';
import { newCode, readCode } from './code.ts';
import { BuildersDraft } from './draft.ts';
import { KeptSets, PAPER_SET, type PaperSet, type Printed } from './kept-sets.ts';
import { activitySubject, courseSubjects, isCodeFor, isOfActivity, subjectOf, type Subject } from './subjects.ts';

const FIRST_VERSIONS = 2;

/** Each tab has its own. */
const VIEW = v.object({ set: PAPER_SET, shows: v.picklist(['sheets', 'key']), hasSolutions: v.boolean() });
export type View = v.InferOutput<typeof VIEW>;

export type CodeFault = 'length' | 'mistyped' | 'newer' | 'other-activity';

const firstLesson = () => courseSubjects()[2]!;

export class Desk {
  readonly sets = new KeptSets();
  readonly draft = new BuildersDraft();
  /** Its set is chosen before the page is drawn. Until then it has no code, so that the tab keeps even the first. */
  view: View = { set: { code: '', versions: FIRST_VERSIONS }, shows: 'sheets', hasSolutions: false };
  readonly #save = keepWithPage(
    'paper',
    keepable(
      VIEW,
      () => this.view,
      (view) => (this.view = view),
    ),
  );

  constructor(private readonly redraw: () => void) {}

  start(): void {
    this.sets.catchUp();
    const { isAskedFor, activity } = this.draft;
    const set = [this.view.set, ...this.sets.all.map((kept) => kept.set)].find(subjectOf);
    if (isAskedFor && activity) this.choose(activitySubject(activity));
    else if (set) this.change({ set });
    else this.choose(firstLesson());
    watchStorage(() => {
      this.sets.catchUp();
      this.draft.catchUp();
      this.redraw();
    });
  }

  get subject(): Subject {
    return subjectOf(this.view.set)!;
  }

  get printed(): Printed | undefined {
    return this.sets.find(this.view.set.code)?.printed;
  }

  /** A key leaves out no version that has been printed. */
  get versions(): number {
    const { set, shows } = this.view;
    return Math.max(set.versions, (shows === 'key' && this.printed?.versions) || 0);
  }

  change(view: Partial<View>): void {
    this.view = { ...this.view, ...view };
    if (view.set) this.sets.keep(view.set);
    this.#save();
    this.redraw();
  }

  /** Goes back to the set last printed of it, so that looking at something else never parts sheets from their key. */
  choose(subject: Subject): void {
    this.sets.catchUp();
    const { activity } = subject;
    const isOfIt = ({ set }: { set: PaperSet }) =>
      isCodeFor(set.code, subject) && set.activity?.title === activity?.title;
    const known = this.sets.all.find(isOfIt);
    if (known) this.change({ set: { ...known.set, activity } });
    else this.#makeSet(subject);
  }

  /** Of the lessons as they are now, though this set be of an earlier edition. */
  renew(): void {
    const { id, activity } = this.subject;
    this.#makeSet(activity ? this.subject : (courseSubjects().find((each) => each.id === id) ?? firstLesson()));
  }

  open(typed: string): CodeFault | undefined {
    const reading = readCode(typed);
    if ('fault' in reading) return reading.fault;
    const { code } = reading;
    this.sets.catchUp();
    const activities = [undefined, this.draft.activity, ...this.sets.all.map(({ set }) => set.activity)];
    const candidates = activities.map((activity) => ({ code, versions: this.view.set.versions, activity }));
    const set = [this.sets.find(code)?.set ?? [], candidates].flat().find(subjectOf);
    if (!set) return isOfActivity(code) ? 'other-activity' : 'newer';
    this.change({ set, shows: 'key' });
  }

  notePrinted(): void {
    this.sets.notePrinted(this.view.set);
    this.redraw();
  }

  forget(code: string): void {
    this.sets.forget(code);
    if (code === this.view.set.code) this.renew();
    else this.redraw();
  }

  #makeSet({ label, activity }: Subject): void {
    this.change({ set: { code: newCode(label), versions: this.view.set.versions, activity }, shows: 'sheets' });
  }
}
