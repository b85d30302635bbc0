// Variants that differ from one another, under seeds that nobody can guess.
import { exerciseKey } from '../../../generated/bindings.js';
import type { AnswerKey, Question } from '../../engine/private.ts';
import { methodOfSeed } from '../../engine/seed.ts';
import { call } from '../../engine/wasm.ts';

/** After so many draws in a row that bring nothing new, an exercise is taken to have no more. */
const MOST_REPEATS = 200;

/** With a seed, the variants keep its method. Without one they take any. */
export type Pattern = Omit<Question, 'seed'> & { seed?: number };

export interface Keyed extends AnswerKey {
  question: Question;
}

/** Never 0, the variant that the lessons work through. */
function secretSeed(like?: number): number {
  for (;;) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    if (seed && (like === undefined || methodOfSeed(seed) === methodOfSeed(like))) return seed;
  }
}

/** Up to `count`. Another order of the same options makes no difference. */
export function differentVariants(pattern: Pattern, count: number): Keyed[] {
  const found = new Map<string, Keyed>();
  for (let repeats = 0; found.size < count && repeats < MOST_REPEATS;) {
    const question = { ...pattern, seed: secretSeed(pattern.seed) };
    const key = call(() => exerciseKey(question));
    const given = JSON.stringify(key.variant.given);
    repeats = found.has(given) ? repeats + 1 : 0;
    found.set(given, { ...key, question });
  }
  return [...found.values()];
}
