// The private calls behind the cards.
import {
  exploreCardMiss,
  exploreCardSolution,
  exploreHand,
  type CardStep,
  type Deck,
} from '../../generated/bindings.js';
import { call } from './wasm.ts';

export type { CardMiss, CardSlip, CardStep, Deck, Hand } from '../../generated/bindings.js';

export const handOf = (deck: Deck) => call(() => exploreHand(deck));

export const solutionOf = (deck: Deck, step: CardStep) => [...call(() => exploreCardSolution(deck, step))];

/** Null if all is right. */
export const missOf = (deck: Deck, step: CardStep, answers: readonly (number | undefined)[]) =>
  call(() =>
    exploreCardMiss(
      deck,
      step,
      Float64Array.from(answers, (answer) => answer ?? NaN),
    ),
  );
