import { quartileFormulas } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';

const RULES: Record<string, string> = {
  halves:
    'Use the halves: Q1 and Q3 are the medians of the lower and the upper half. With an odd count, the middle value is in neither.',
  inclusive: 'Use the inclusive method: the position is `{1} + f × (n − {1})`, interpolated.',
  exclusive: 'Use the exclusive method: the position is `f × (n + {1})`, interpolated.',
  'nearest-rank': 'Use nearest rank: the position is `f × n`, rounded up.',
};

export const quartiles = {
  'find-the-quartiles': (facts: Facts) => ({
    title: 'Find the quartiles',
    question: [
      'Work out Q1, Q3 and the interquartile range of these latencies, in ms.',
      '`{values}`',
      String(RULES[String(facts.convention)]),
    ],
    labels: { q1: 'Q1', q3: 'Q3', iqr: 'Interquartile range' },
    mistakes: {
      unsorted: 'That comes from the list as given. Sort it first.',
      'gave-position': 'That is the quartile’s position. Read off the value that stands there.',
      'other-convention': 'That is right by another convention. Use the one that the question names.',
      'gave-range': 'That is the range, from the minimum to the maximum. The interquartile range is `Q3 − Q1`.',
    },
    hint: 'Sort first. Q1 is a quarter of the way along the list, `f = {0.25}`, and Q3 three quarters, `f = {0.75}`.',
    solution: [
      'Sort the values:',
      '`{sorted}`',
      facts.convention === 'halves'
        ? 'Split them in two, and take the median of each half:'
        : 'Q1 is at position {positions[0]}, and Q3 at position {positions[1]}.',
      facts.convention === 'halves' && '`{lowerHalf}\n{upperHalf}`',
      quartileFormulas(facts),
    ],
  }),
} satisfies Kinds;
