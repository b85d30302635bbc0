import type { Method } from '../../../engine/private.ts';
import { listed } from '../../exercise-own-data.ts';
import { CALL_CHOICES, type Facts, type Kinds } from '../../exercise-words.ts';
import { origin } from './origin.ts';

const POSITIONS = {
  inclusive: '`{1} + f × (n − {1})`',
  exclusive: '`f × (n + {1})`',
  'nearest-rank': '`f × n`, rounded up',
};

export const computingPercentiles = {
  'percentile-by-hand': (facts: Facts) => ({
    title: 'A percentile by hand',
    question: [
      'Work out {p percentile} of these latencies, in ms. Method: {method method}.',
      `\`${listed(facts, 'values')}\``,
      origin(facts),
    ],
    labels: { value: '{p percentile}' },
    mistakes: {
      'other-method':
        'That is what another method gives. Check the formula for the position, and whether this method interpolates.',
      'stopped-at-end':
        'Your position is right: it lies past the last value. The exclusive method does not stop there. The line through the last two values goes on, so follow it to that position.',
      'gave-mean': 'That is the mean. A percentile comes from a position in the sorted list.',
      unsorted: 'The position is right, but you did not sort the values first.',
      'wrong-index': 'You are one position off. Positions count from {1}, and are never rounded down.',
    },
    hint: `Sort the values, and find the position: ${POSITIONS[facts.method as Method]}. Here f is the percentile over {100}, and n is the count.`,
    solution: [],
  }),
  'which-call': {
    title: 'Which call?',
    question: [
      'You want the inclusive {p percentile} of these latencies, in ms, from Python’s `statistics`.',
      '`{values}`',
    ],
    labels: { call: 'The call', value: 'What it returns' },
    choices: CALL_CHOICES,
    mistakes: {
      'wrong-index': 'That is the next percentile up: Python counts from {0}.',
      'other-method': 'That is the exclusive method, Python’s default.',
      'wrong-cuts': 'Without `n=100` you get just the three quartiles.',
    },
    hint: 'The list holds {99} cut points, and `p1` is at index {0}.',
    solution: ['Name the method. Python counts from {0}, so {p percentile} is at index {index}.'],
  },
} satisfies Kinds;
