// A mixed review. Its page holds every exercise of its part of the course, and shows those that this learner needs.
import { fingerprint } from '../ui/fingerprint.ts';
import { all } from './page.ts';
import type { Progress } from './progress.ts';

/** A review's slot is a lesson and a slot in it, with a slash between. */
const originOf = (slot: string) => slot.split('/') as [lesson: string, slot: string];

/** Each that was missed in its lesson or is solved here, and one of any lesson that has neither. */
function chosenSlots(review: string, slots: string[], progress: Progress, learner: string): string[] {
  const isDue = (slot: string) => progress.has(review, slot) || progress.missIn(...originOf(slot)) !== undefined;
  const lessons = new Set(slots.map((slot) => originOf(slot)[0]));
  return [...lessons].flatMap((lesson) => {
    const own = slots.filter((slot) => originOf(slot)[0] === lesson);
    const due = own.filter(isDue);
    return due.length > 0 ? due : (own[fingerprint(`${lesson} ${learner}`) % own.length] ?? []);
  });
}

/** Sets what each review's meter counts and, on a review's own page, which exercises show. */
export function planReviews(progress: Progress, learner: string): void {
  for (const meter of all('.meter[data-review]')) {
    const { lesson: review = '', review: slots = '' } = meter.dataset;
    const chosen = chosenSlots(review, slots.split(' '), progress, learner);
    meter.dataset.slots = chosen.join(' ');
    for (const item of all('[data-slot]')) {
      const { slot = '' } = item.dataset;
      const earlierMiss = progress.missIn(...originOf(slot));
      item.hidden = !chosen.includes(slot);
      for (const origin of all('.returns', item)) origin.hidden = !earlierMiss;
      for (const exercise of all('latency-exercise', item)) Object.assign(exercise, { earlierMiss });
    }
  }
}
