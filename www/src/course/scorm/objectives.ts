// Named columns in Moodle's objectives report: one for each exercise, or for each lesson of the whole course.
import { identifier } from './interactions.ts';
import type { Lms, Values } from './lms.ts';

/** More than any package has, even after many changed uploads. */
const MOST_READ = 500;

/** In the whole course, a slot begins with its lesson. */
const objectiveOf = (slot: string) => identifier(slot.split('/')[0] ?? slot);

export const percentOf = (solved: boolean[]): number =>
  Math.round((100 * solved.filter(Boolean).length) / solved.length);

/** The result gives their values. An objective keeps the index that an earlier upload gave it. */
export function objectivesIn(lms: Lms, slots: string[]): (isSolved: (slot: string) => boolean) => Values {
  const length = lms.lengthOf('objectives');
  if (length === undefined || length > MOST_READ) return () => ({});
  const ids = Array.from({ length }, (_, index) => lms.get(`cmi.objectives.${index}.id`).replace(/_$/, ''));
  ids.push(...new Set(slots.map(objectiveOf).filter((id) => !ids.includes(id))));

  return (isSolved) => {
    const values: Values = {};
    for (const [index, id] of ids.entries()) {
      const solved = slots.filter((slot) => objectiveOf(slot) === id).map(isSolved);
      if (solved.length === 0) continue;
      values[`cmi.objectives.${index}.id`] = id;
      values[`cmi.objectives.${index}.status`] = solved.every(Boolean) ? 'completed' : 'incomplete';
      values[`cmi.objectives.${index}.score.raw`] = String(percentOf(solved));
    }
    return values;
  };
}
