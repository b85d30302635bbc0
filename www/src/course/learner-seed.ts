import { methodOfSeed, seedOf } from '../engine/seed.ts';
import { fingerprint } from '../ui/fingerprint.ts';

/**
 * A learner's own seed for a slot. It keeps the author's method, and is never 0, the variant that the lessons work
 * through. Marks depend on it, so it never changes.
 */
export const learnerSeed = (learner: string, slot: string, authorsSeed: number): number =>
  seedOf(1 + (fingerprint(`${slot} ${learner}`) % 333_331), methodOfSeed(authorsSeed));
