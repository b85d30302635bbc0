// What an instructor decides about tries, hints and solutions.
import * as v from 'valibot';
import { MOST_MISSES } from './missed-variants.ts';

/** The values of each attribute. */
export const RULE_CHOICES = {
  /** Wrong answers in all, over every variant, after which the exercise is closed. */
  tries: ['unlimited', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10'],
  /** After so many misses on the same numbers. */
  hint: ['0', '1', '2', 'never'],
  /** After so many misses on the same numbers, or only at the `end`: once it is solved or closed. */
  solution: ['1', '2', '3', 'end', 'never'],
} as const;

const { tries, hint, solution } = RULE_CHOICES;
export const RULES = v.object({ tries: v.picklist(tries), hint: v.picklist(hint), solution: v.picklist(solution) });
export type Rules = v.InferOutput<typeof RULES>;

export const USUAL_RULES: Rules = { tries: 'unlimited', hint: '2', solution: '3' };

export const isOutOfTries = ({ tries }: Rules, triesUsed: number): boolean => triesUsed >= Number(tries);

/** Whether a variant has stopped counting. Even with no solution shown, a learner could close in on its answer. */
export const spends = ({ solution }: Rules, misses: number, isChoiceMissed: boolean): boolean =>
  isChoiceMissed || misses >= (Number(solution) || MOST_MISSES);
