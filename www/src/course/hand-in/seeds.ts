// Which numbers are a learner's. Hand-ins are checked against them, so none of this ever changes.
import { methodOfSeed, seedOf } from '../../engine/seed.ts';
import { fingerprint } from '../../ui/fingerprint.ts';
import { assignmentId, type AssignedExercise, type Assignment, type Work } from './format.ts';
import { nameKey } from './names.ts';

/** More than the tries that are kept, so there is always one that has not been missed. */
const CHAIN_LENGTH = 128;
/** A prime, so that steps of any length reach a new variant each time. */
const VARIANTS = 333_331;

type Owner = Pick<Work, 'name' | 'drawnFor'>;

/** In the order in which the learner gets them. All keep the author's method. */
export function seedsOf(
  assignment: Assignment,
  { name, drawnFor = name }: Owner,
  exercise: AssignedExercise,
): number[] {
  const { slot, question } = exercise;
  const source = `${nameKey(drawnFor)} ${assignmentId(assignment)} ${slot}`;
  const [start, step] = [fingerprint(source), 1 + (fingerprint(`step ${source}`) % (VARIANTS - 1))];
  const own = Array.from({ length: CHAIN_LENGTH }, (_, place) =>
    seedOf(1 + ((start + place * step) % VARIANTS), methodOfSeed(question.seed)),
  );
  return assignment.hasOwnVariants ? own : [...new Set([question.seed, ...own])];
}

/** The first follows the last, and any seed that is not among them. */
export const seedAfter = (seeds: number[], seed: number): number => seeds[(seeds.indexOf(seed) + 1) % seeds.length]!;
