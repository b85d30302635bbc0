// Reading all the families again at each arrival would cost more than a frame, so only what is new is read.
import type { Family } from '../../../generated/bindings.js';

type Points = { at: number }[];

const listsOf = (families: Family[]): { points: Points }[] =>
  families.flatMap((family): { points: Points }[] => (family.kind === 'gauge' ? family.lines : [family]));

const lastTime = ({ points }: { points: Points }) => points.at(-1)?.at ?? 0;

/** `read` gives what had arrived by `known`, from the snapshots taken at `since` or later. */
export function growing(read: (known: number, since: number) => Family[]): (known: number) => Family[] {
  let families: Family[] = [];
  let knownBefore = -1;
  return (known) => {
    if (known === knownBefore) return families;
    const old = known > knownBefore ? listsOf(families) : [];
    families = read(known, old.length > 0 ? Math.min(...old.map(lastTime)) : 0);
    const lists = listsOf(families);
    // Batches arrive in order, so a list only grows at its end. A new list may need the snapshots that were skipped.
    if (lists.length === old.length) {
      old.forEach((before, index) => {
        const list = lists[index] as { points: Points };
        const last = before.points.at(-1)?.at ?? -1;
        list.points = [...before.points, ...list.points.filter(({ at }) => at > last)];
      });
    } else if (old.length > 0) families = read(known, 0);
    knownBefore = known;
    return families;
  };
}
