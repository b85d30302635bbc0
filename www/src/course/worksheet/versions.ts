// What a code gives: each version's questions, and the set's mark. Printed sets depend on all of it, so it never changes.
import { variantOf } from '../../engine/exercise.ts';
import type { Question, Variant } from '../../engine/private.ts';
import { methodOfSeed, seedOf, variantOfSeed } from '../../engine/seed.ts';
import { SEEDS } from '../seed.ts';
import { taskOf } from '../task.ts';
import { secretNumber } from './keystream.ts';

export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const MARK_LETTERS = 'CDFHJKMNPRTVWXY';
const MOST_DRAWS = 200;

/** It is on the sheets and on their key, and opens nothing. Its letters keep it from being taken for a seed. */
export function markOf(code: string): string {
  const symbol = (among: string, place: number) => among[secretNumber(code, place) % among.length];
  return [MARK_LETTERS, '23456789', MARK_LETTERS, '23456789'].map(symbol).join('');
}

/** The same values in another order are the same question. */
const identityOf = ({ kind }: Question, { given }: Variant) =>
  JSON.stringify([kind, given.map(([, fact]) => (Array.isArray(fact) ? [...fact].sort((a, b) => a - b) : fact))]);

export interface Dealt {
  question: Question;
  variant: Variant;
  /** The kind had no variant left that the set lacks. */
  isRepeat: boolean;
}

/** Deals in order, version by version, so asking for more versions leaves the earlier ones as they were. */
export class Dealer {
  /** The last version that had each question. */
  readonly #dealt = new Map<string, number>();

  constructor(private readonly code: string) {}

  deal(version: number, place: number, written: Question): Dealt {
    const original = variantOf(written);
    let oldest = { question: written, variant: original, lastIn: Infinity };
    for (let draw = 0; draw < MOST_DRAWS && oldest.lastIn >= 0; draw++) {
      // Never the first variant, which the lessons work through.
      const number = 1 + (secretNumber(this.code, draw, 1 + version, place) % (variantOfSeed(SEEDS) - 1));
      const question = { ...written, seed: seedOf(number, methodOfSeed(written.seed)) };
      const variant = variantOf(question);
      const lastIn = this.#dealt.get(identityOf(question, variant)) ?? -1;
      if (lastIn < oldest.lastIn && taskOf(variant) === taskOf(original)) oldest = { question, variant, lastIn };
    }
    const { question, variant, lastIn } = oldest;
    this.#dealt.set(identityOf(question, variant), version);
    return { question, variant, isRepeat: lastIn >= 0 };
  }
}
