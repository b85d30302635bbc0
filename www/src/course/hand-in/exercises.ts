// The page's exercises: those for practice, as the instructor wrote them, or a named learner's own in their place.
import * as v from 'valibot';
import { keepable } from '../../ui/keeping/keepable.ts';
import { missesOf, MOST_MISSES, noteMisses, rememberMissesIn, type MissedVariants } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import { keepWithPage } from '../page-work.ts';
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
  /** By learner and slot. An exercise finds what was typed in this tab only if it opens on the same seed again. */
  #openingSeeds: Record<string, number> = {};
  readonly #keep: () => void;

  constructor(
    private readonly assignment: Assignment,
    private readonly missesInPractice: MissedVariants,
  ) {
    const openingSeeds = keepable(
      v.record(v.string(), v.number()),
      () => ({ ...this.#openingSeeds }),
      (kept) => (this.#openingSeeds = { ...kept }),
    );
    this.#keep = keepWithPage(`seeds ${assignmentId(assignment)}`, openingSeeds);
  }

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
      this.#keep();
    }
    const elements = exercisesInPage();
    standings.forEach(({ question, variants, triesUsed, isSolved }, place) => {
      for (const [seed, { misses, isSpent }] of variants)
        noteMisses({ ...question, seed }, isSpent ? MOST_MISSES : misses);
      Object.assign(elements[place]!, { triesUsed, wasSolved: isSolved });
    });
  }

  #ownCopy(original: ExerciseElement, entry: Entry, standing: Standing): ExerciseElement {
    const { question, slot, tries } = standing;
    const seeds = seedsOf(this.assignment, entry, standing);
    // Where all begin on the author's numbers, practice may have given their answer away.
    const first = seeds.find((seed) => seed !== question.seed || missesOf(question) === 0)!;
    const opening = (this.#openingSeeds[`${entry.id} ${slot}`] ??= tries.at(-1)?.seed ?? first);
    const copy = original.cloneNode() as ExerciseElement;
    copy.setAttribute('seed', String(opening));
    copy.setAttribute('keep', `hand-in ${assignmentId(this.assignment)} ${entry.id} ${slot}`);
    copy.nextSeed = (seed) => seedAfter(seeds, seed);
    return copy;
  }

  #replaceBy(elements: ExerciseElement[]): void {
    exercisesInPage().forEach((shown, place) => shown.replaceWith(elements[place]!));
  }
}
