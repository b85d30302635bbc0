// Variants that differ from one another, under seeds that nobody can guess.
import { exerciseKey } from '../../../generated/bindings.js';
import { variantOf } from '../../engine/exercise.ts';
import type { AnswerKey, Question } from '../../engine/private.ts';
import { methodOfSeed } from '../../engine/seed.ts';
import { call } from '../../engine/wasm.ts';
import { taskOf } from '../task.ts';
import { replyTo } from './alike.ts';

/** After so many draws in a row that bring nothing new, an exercise is taken to have no more. */
const MOST_REPEATS = 200;
/** In search of other answers, up to so many times the variants that are wanted are drawn. */
const SEARCH = 10;

export interface Keyed extends AnswerKey {
  question: Question;
  /** The right one. */
  reply: string;
}

/** Never 0, the variant that the lessons work through. */
function secretSeed(like: number): number {
  for (;;) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    if (seed && methodOfSeed(seed) === methodOfSeed(like)) return seed;
  }
}

/** Each with the method and the task that were written. Another order of the same options is not another variant. */
function* variantsLike(written: Question): Generator<Keyed> {
  const [task, seen] = [taskOf(variantOf(written)), new Set<string>()];
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const question = { ...written, seed: secretSeed(written.seed) };
    const variant = variantOf(question);
    const given = JSON.stringify(variant.given);
    if (seen.has(given) || taskOf(variant) !== task) continue;
    seen.add(given);
    const key = call(() => exerciseKey(question));
    if (key.isUnfair) continue;
    repeats = 0;
    yield { ...key, question, reply: replyTo(key.gaps.map(({ answer }) => answer)) };
  }
}

/** Up to `count`, shared as evenly as can be among the answers that were found. */
export function differentVariants(written: Question, count: number): Keyed[] {
  const uses = new Map<string, number>();
  const found: { keyed: Keyed; use: number }[] = [];
  for (const keyed of variantsLike(written)) {
    const use = (uses.get(keyed.reply) ?? 0) + 1;
    uses.set(keyed.reply, use);
    found.push({ keyed, use });
    if (uses.size === count || found.length === SEARCH * count) break;
  }
  found.sort((a, b) => a.use - b.use);
  return found.slice(0, count).map(({ keyed }) => keyed);
}
