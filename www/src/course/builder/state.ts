// Everything that the builder's page shows, and the ways to change it.
import * as v from 'valibot';
import { differs } from '../../ui/differs.ts';
import { keepable } from '../../ui/keeping/keepable.ts';
import { watchStorage } from '../../ui/keeping/stored.ts';
import { MOST_ITEMS, type Activity, type Item } from './activity.ts';
import type { Draft } from './draft.ts';
import { KeptDraft } from './kept-draft.ts';
import { nameOf, words } from './page.ts';
import { Readings } from './readings.ts';
import { isUntouched, startFrom, type Starter } from './starters.ts';

/** Each tab has its own. */
const VIEW = v.object({
  /** The id of the item whose settings are showing. */
  open: v.optional(v.string()),
  shelf: v.picklist(['charts', 'widgets', 'exercises']),
  snippet: v.picklist(['iframe', 'script']),
});
type View = v.InferOutput<typeof VIEW>;

export class State {
  view: View = { shelf: 'charts', snippet: 'iframe' };
  /** What the last change to the list did. */
  news = '';
  /** Why the last file was not opened. */
  refusal = '';

  readonly readings = new Readings(() => this.refresh());
  readonly draft = new KeptDraft(
    keepable(
      VIEW,
      () => ({ ...this.view }),
      (saved) => (this.view = { ...saved }),
    ),
    (edit) => this.change(edit),
  );

  constructor(readonly redraw: () => void) {
    watchStorage(() => this.refresh());
  }

  get activity(): Activity {
    return this.draft.now.activity;
  }

  /** Shows the newest work, whichever page did it. */
  refresh(view: Partial<View> = {}): void {
    if (this.draft.catchUp()) this.news = '';
    Object.assign(this.view, view);
    this.#settle(false);
  }

  /** `edit` must use the draft that it is given, since the one on the screen may be out of date. */
  change(edit: (draft: Draft) => unknown, replaces = false): void {
    // An edit made without seeing the newer work may replace some of it.
    if (this.draft.catchUp() || replaces) this.draft.history.step();
    this.news = this.refusal = '';
    edit(this.draft.now);
    this.#settle(true);
  }

  changeItem({ id }: Item, edit: (item: Item, items: Item[]) => unknown, replaces = false): void {
    this.change(({ activity: { items } }) => {
      const item = items.find((each) => each.id === id);
      if (item) edit(item, items);
    }, replaces);
  }

  start(starter: Starter): void {
    this.replaceActivity(({ lang }) => startFrom(starter, lang), words.started(words.starters[starter][0]));
  }

  replaceActivity(next: (activity: Activity) => Activity, news: string): void {
    this.change((draft) => {
      const [old, activity] = [draft.activity, next(draft.activity)];
      if (!isUntouched(old) && differs(old, activity)) draft.earlier = old;
      [draft.activity, this.news] = [activity, news];
    }, true);
  }

  /** What was made of the starter takes its place. */
  returnToEarlier(): void {
    this.change((draft) => {
      const { activity, earlier } = draft;
      if (earlier) [draft.activity, draft.earlier] = [earlier, isUntouched(activity) ? undefined : activity];
    }, true);
  }

  add(item: Item): void {
    this.change(({ activity: { items } }) => {
      const isFull = items.length >= MOST_ITEMS;
      this.news = isFull ? words.full(MOST_ITEMS) : words.added(nameOf(item));
      if (isFull) return;
      items.push(item);
      this.view.open = item.id;
    });
  }

  remove(shown: Item): void {
    const remove = (item: Item, items: Item[]) => {
      items.splice(items.indexOf(item), 1);
      this.news = words.removed(nameOf(item));
    };
    this.changeItem(shown, remove, true);
  }

  move(shown: Item, by: number): void {
    this.changeItem(shown, (item, items) => {
      const from = items.indexOf(item);
      if (items[from + by]) items.splice(from + by, 0, ...items.splice(from, 1));
    });
  }

  #settle(isEdited: boolean): void {
    this.readings.update(this.activity.items);
    this.draft.save(isEdited);
    this.redraw();
  }
}
