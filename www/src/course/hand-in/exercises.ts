// The page's exercises: those for practice, as the instructor wrote them, or a named learner's own in their place.
import { missesOf, MOST_MISSES, noteMisses, rememberMissesIn, type MissedVariants } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import { all } from '../page.ts';
import type { Entry } from './device.ts';
import { assignmentId, type Assignment } from './format.ts';
import type { Standing } from './marking.ts';
import { seedAfter, seedsOf } from './seeds.ts';

const exercisesInPage = () => all<ExerciseElement>('[data-slot] > latency-exercise');

export class Exercises {
  /** In the order of the assignment. */
  readonly #forPractice = exercisesInPage();
  /** The id of the learner whose exercises are in the page. */
  #owner: string | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly missesInPractice: MissedVariants,
  ) {}

  showPractice(): void {
    if (this.#owner === undefined) return;
    this.#owner = undefined;
    rememberMissesIn(this.missesInPractice);
    this.#replaceBy(this.#forPractice);
  }

  showOwn(entry: Entry, standings: Standing[]): void {
    if (this.#owner !== entry.id) {
      this.#owner = entry.id;
      rememberMissesIn(this.missesInPractice);
      this.#replaceBy(standings.map((standing, place) => this.#ownCopy(this.#forPractice[place]!, entry, standing)));
      rememberMissesIn(Object.assign(new Map<string, number>(), { isLasting: true }));
    }
    const elements = exercisesInPage();
    standings.forEach(({ question, variants, triesUsed }, place) => {
      for (const [seed, { misses, isSpent }] of variants) noteMisses({ ...question, seed }, isSpent ? MOST_MISSES : misses);
      elements[place]!.triesUsed = triesUsed;
    });
  }

  #ownCopy(original: ExerciseElement, entry: Entry, standing: Standing): ExerciseElement {
    const { question, slot, tries } = standing;
    const seeds = seedsOf(this.assignment, entry, standing);
    // Where all begin on the author's numbers, practice may have given their answer away.
    const isGivenAway = missesOf(question) > 0 && !tries.some(({ seed }) => seed === question.seed);
    const copy = original.cloneNode() as ExerciseElement;
    copy.setAttribute('seed', String(seeds.find((seed) => seed !== question.seed || !isGivenAway)));
    copy.setAttribute('keep', `hand-in ${assignmentId(this.assignment)} ${entry.id} ${slot}`);
    copy.nextSeed = (seed) => seedAfter(seeds, seed);
    return copy;
  }

  #replaceBy(elements: ExerciseElement[]): void {
    exercisesInPage().forEach((shown, place) => shown.replaceWith(elements[place]!));
  }
}
