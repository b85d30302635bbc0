// A file on its way into an item's list. The file is never stored: what it gave is, as if it had been pasted.
import type { Choices } from '../../../ui/input/entry.ts';
import type { Item } from '../activity.ts';
import type { State } from '../state.ts';
import { setProvenance } from './item.ts';
import { readPool, type Outcome } from './read.ts';

export interface Opening {
  /** A paste has one too, if it is too long for the field or is to be read another way. */
  file: File;
  /** The BCP 47 tag of its notation. */
  locale: string;
  choices: Choices;
  /** Files that were dropped with it. */
  leftOut: File[];
  /** Absent while it is being read. */
  outcome?: Outcome;
}

/** By the item's id. */
const openings = new Map<string, { opening: Opening; reading: AbortController }>();

/** Undefined once Undo or another tab has replaced what it gave. */
export function openingOf({ id, attributes, typed }: Item): Opening | undefined {
  const opening = openings.get(id)?.opening;
  const pool = opening?.outcome?.pool;
  return pool && (typed?.values || pool.values !== attributes.values) ? undefined : opening;
}

export function stopOpening({ id }: Item): void {
  openings.get(id)?.reading.abort();
  openings.delete(id);
}

/** The list stays as it is unless the file can be read. */
export function open(item: Item, given: Omit<Opening, 'outcome'>, state: State): void {
  stopOpening(item);
  const { file, locale, choices, leftOut } = given;
  const [opening, reading]: [Opening, AbortController] = [{ file, locale, choices, leftOut }, new AbortController()];
  openings.set(item.id, { opening, reading });
  const take = (outcome: Outcome) => {
    if (reading.signal.aborted) return;
    opening.outcome = outcome;
    const { pool } = outcome;
    if (!pool) return;
    const fill = (now: Item) => {
      delete now.typed?.values;
      now.attributes.values = pool.values;
      setProvenance(now, { file: file.name, total: String(pool.total) });
    };
    state.changeItem(item, fill, true);
  };
  state.readings.waitFor(readPool(file, { ...choices, locale, signal: reading.signal }).then(take));
  state.refresh();
}
