import { namesKept, widgetWorkName } from '../ui/keeping/tab-work.ts';
import { learnerSeed } from './learner-seed.ts';
import { all } from './page.ts';

/** Whether this tab holds work on the numbers in the page's HTML, as one from before learners had their own may. */
function isBegunAsWritten(exercise: HTMLElement): boolean {
  const settings = ['kind', 'seed'].map((name) => `${name}=${exercise.getAttribute(name)}`);
  return namesKept().includes(widgetWorkName(exercise.getAttribute('keep') ?? '', exercise.localName, settings));
}

/** So that no answer is one that the lesson has just worked out, or that a classmate has. */
export function giveOwnNumbers(learner: string): void {
  for (const item of all('[data-slot]')) {
    for (const exercise of all('latency-exercise', item).filter((each) => !isBegunAsWritten(each))) {
      const seed = learnerSeed(learner, item.dataset.slot ?? '', Number(exercise.getAttribute('seed')));
      exercise.setAttribute('seed', String(seed));
    }
  }
}
