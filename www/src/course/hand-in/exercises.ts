// The page's exercises: those for practice, as the instructor wrote them, or a named learner's own in their place.
import * as v from 'valibot';
import { keepable } from '../../ui/keeping/keepable.ts';
import { MOST_MISSES, noteMisses, rememberMissesIn, type MissedVariants } from '../../ui/missed-variants.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';
import { keepWithPage } from '../page-work.ts';
import { all } from '../page.ts';
import type { Entry } from './device.ts';
import { assignmentId, type Assignment } from './format.ts';
import { isAtStake, stageOf, type Standing } from './marking.ts';
import { OwnMisses } from './own-misses.ts';
import { seedAfter, seedsOf } from './seeds.ts';

const exercisesInPage = () => all<ExerciseElement>('[data-slot] > latency-exercise');

export class Exercises {
  /** In the order of the assignment. */
  readonly #forPractice = exercisesInPage();
  /** The learner whose exercises are in the page. */
  #owner: { id: string; misses: OwnMisses } | undefined;
  /** By learner and slot. An exercise finds what was typed in this tab only if it opens on the same seed again. */
  #openingSeeds: Record<string, number> = {};
  readonly #keep: () => void;

  constructor(
    private readonly assignment: Assignment,
    private readonly missesOnDevice: MissedVariants,
  ) {
    const openingSeeds = keepable(
      v.record(v.string(), v.number()),
      () => ({ ...this.#openingSeeds }),
      (kept) => (this.#openingSeeds = { ...kept }),
    );
    this.#keep = keepWithPage(`seeds ${assignmentId(assignment)}`, openingSeeds);
  }

  showPractice(): void {
    if (!this.#owner) return;
    this.#owner = undefined;
    rememberMissesIn(this.missesOnDevice);
    exercisesInPage().forEach((shown, place) => shown.replaceWith(this.#forPractice[place]!));
  }

  /** Call it again whenever an exercise takes other numbers, or another tab writes. */
  showOwn(entry: Entry, standings: Standing[]): void {
    const isNewOwner = this.#owner?.id !== entry.id;
    if (isNewOwner) {
      this.#owner = { id: entry.id, misses: new OwnMisses(this.missesOnDevice) };
      rememberMissesIn(this.#owner.misses);
    }
    exercisesInPage().forEach((shown, place) => {
      const standing = standings[place]!;
      const { question, slot, tries, variants, triesUsed, isSolved } = standing;
      const seeds = seedsOf(this.assignment, entry, standing);
      const opening = this.#openingSeeds[`${entry.id} ${slot}`] ?? tries.at(-1)?.seed ?? seeds[0]!;
      const current = isNewOwner ? opening : Number(shown.seed ?? opening);
      const onwards = [current, ...seeds.slice(seeds.indexOf(current) + 1)];
      const seed = onwards.find((each) => !this.#isGivenAway(standing, each)) ?? current;
      const element = isNewOwner || seed !== current ? this.#ownCopy(place, entry, seeds, seed) : shown;
      if (element !== shown) shown.replaceWith(element);
      for (const [each, { misses, isSpent }] of variants)
        noteMisses({ ...question, seed: each }, isSpent ? MOST_MISSES : misses);
      Object.assign(element, { triesUsed, wasSolved: isSolved });
    });
    this.#keep();
  }

  /** Whether the learner is about to begin on other numbers than the class's. */
  hasGivenWay(standing: Standing): boolean {
    const { tries, question } = standing;
    return !this.assignment.hasOwnVariants && tries.length === 0 && this.#isGivenAway(standing, question.seed);
  }

  /** Such numbers are never shown to the learner, so their file needs no word of it to be marked alike. */
  #isGivenAway(standing: Standing, seed: number): boolean {
    const isBegun = standing.tries.some((each) => each.seed === seed);
    if (isBegun || !isAtStake(stageOf(standing, this.assignment))) return false;
    return this.#owner?.misses.wasMissedOnDevice({ ...standing.question, seed }) ?? false;
  }

  #ownCopy(place: number, { id }: Entry, seeds: number[], opening: number): ExerciseElement {
    const { slot } = this.assignment.exercises[place]!;
    this.#openingSeeds[`${id} ${slot}`] = opening;
    const copy = this.#forPractice[place]!.cloneNode() as ExerciseElement;
    copy.setAttribute('seed', String(opening));
    copy.setAttribute('keep', `hand-in ${assignmentId(this.assignment)} ${id} ${slot}`);
    copy.nextSeed = (seed) => seedAfter(seeds, seed);
    return copy;
  }
}
