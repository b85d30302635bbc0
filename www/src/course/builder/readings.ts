// What became of each field's text. None of it is stored: every page reads for itself, and words it in its own language.
import { differs } from '../../ui/differs.ts';
import type { Item, Typed } from './activity.ts';
import { conflictIn } from './conflicts.ts';
import { hasOwnData, ownFields } from './own-data/item.ts';
import { readOwnList, READERS, type Reading } from './typed.ts';
import { WIDGETS } from './widgets.ts';

interface Entry {
  typed: Typed;
  /** That of the earlier text while `isPending`, so that a message does not blink. */
  reading?: Reading;
  isPending: boolean;
}

const keyOf = ({ id, widget }: Item, name: string) => `${id} ${widget} ${name}`;

/** Own values behind a preset are kept, but do not count. */
function fieldsOf(item: Item): string[] {
  if (hasOwnData(item)) return ownFields(item);
  const { widget, attributes } = item;
  const { settings = [] } = WIDGETS[widget];
  return settings.map((name) => (name === 'data' && 'values' in attributes ? 'values' : name));
}

const readerOf = (item: Item, name: string) => (name === 'values' && hasOwnData(item) ? readOwnList : READERS[name]);

export class Readings {
  #entries = new Map<string, Entry>();
  #files = 0;

  constructor(private readonly onRead: () => void) {}

  get isPending(): boolean {
    return this.#files > 0 || [...this.#entries.values()].some(({ isPending }) => isPending);
  }

  /** A file that is being read holds back the exports, as a text does. */
  waitFor(reading: Promise<unknown>): void {
    this.#files++;
    void reading.finally(() => {
      this.#files--;
      this.onRead();
    });
  }

  /** Starts to read each new text, and gives each accepted one to its attribute. A reading itself touches no item. */
  update(items: Item[]): void {
    const earlier = this.#entries;
    this.#entries = new Map();
    for (const item of items) {
      for (const name of fieldsOf(item)) {
        const [key, typed, read] = [keyOf(item, name), item.typed?.[name], readerOf(item, name)];
        if (!typed || !read) continue;
        const old = earlier.get(key);
        const entry = old && !differs(old.typed, typed) ? old : this.#start(typed, read, old?.reading);
        this.#entries.set(key, entry);
        if (!entry.isPending && entry.reading?.attribute !== undefined) item.attributes[name] = entry.reading.attribute;
      }
    }
  }

  of(item: Item, name: string): Reading {
    const reading = this.#entries.get(keyOf(item, name))?.reading;
    return { ...reading, problem: reading?.problem ?? conflictIn(item, name) };
  }

  hasProblem(item: Item): boolean {
    return fieldsOf(item).some((name) => this.of(item, name).problem);
  }

  #start(typed: Typed, read: (typed: Typed) => Reading | Promise<Reading>, reading?: Reading): Entry {
    const entry = { typed: { ...typed }, reading, isPending: true };
    void Promise.resolve(read(entry.typed)).then((result) => {
      Object.assign(entry, { reading: result, isPending: false });
      this.onRead();
    });
    return entry;
  }
}
