import { learnerSeed } from './learner-seed.ts';
import { all } from './page.ts';

/** So that no answer is one that the lesson has just worked out, or that a classmate has. */
export function giveOwnNumbers(learner: string): void {
  for (const item of all('[data-slot]')) {
    for (const exercise of all('latency-exercise', item)) {
      const seed = learnerSeed(learner, item.dataset.slot ?? '', Number(exercise.getAttribute('seed')));
      exercise.setAttribute('seed', String(seed));
    }
  }
}
