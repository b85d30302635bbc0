// Numbers for a launch that earns nothing. If they could count, their solution could be read here and typed for credit.
import { methodOfSeed, seedOf } from '../../engine/seed.ts';
import type { ExerciseElement } from '../../widgets/exercise/exercise.ts';

/** A learner's own seeds and those that follow them have six digits at most. These have seven. */
const [FIRST_VARIANT, VARIANTS] = [1_000_000, 2_000_000];

export function givePracticeNumbers(exercise: ExerciseElement): void {
  const authors = Number(exercise.getAttribute('seed'));
  const draw = (): number => {
    const seed = seedOf(FIRST_VARIANT + Math.floor(Math.random() * VARIANTS), methodOfSeed(authors));
    return seed === authors ? draw() : seed;
  };
  exercise.nextSeed = draw;
  exercise.setAttribute('seed', String(draw()));
}
