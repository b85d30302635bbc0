import { classes, columns, GROUPED_FORMULA, rankFormula } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';

const HEADINGS = { values: 'Latency (ms)', counts: 'Requests', totals: 'Running total' };

const classTable = (facts: Facts, headings: Record<string, string>) =>
  classes(facts, 'Class (ms)', (low, high) => `${low} to ${high}`, headings);

export const countedPercentile = (facts: Facts) => ({
  title: 'A percentile from counts',
  question: [
    'The table says how many requests took each time. Find {p percentile} by nearest rank.',
    columns(facts, { values: HEADINGS.values, counts: HEADINGS.counts }),
  ],
  labels: {
    position: 'Its position among all the requests',
    value: '{p percentile}',
    atOrBelow: 'Requests that took at most that long',
  },
  mistakes: {
    'counted-rows': 'You counted the rows. `n` is the number of requests: add up the counts.',
    'not-rounded-up': 'Nearest rank rounds the position up to a whole number.',
    'ignored-counts':
      'That is what you would get if each row were one request. A row stands for as many as its count says, so go by the running totals.',
    'row-too-early': 'At that row, the running total has not yet reached {p}% of the requests.',
    'row-too-late': 'The running total reaches {p}% of the requests at an earlier row.',
    'gave-position': 'That is the position. Read off the latency in the row that holds it.',
    'own-count': 'That is the row’s own count. Add all the faster requests.',
    'left-out-row':
      'That total stops one row short: it counts only the requests faster than {p percentile}. Find the row that holds {p percentile}, and include it.',
    'other-row': 'That is the running total of another row. First find the row that holds {p percentile}.',
    'stopped-at-position': 'That is the position. The rest of its row took just as long, so they count too.',
  },
  hint: 'Write a running total beside each row. Find the first that reaches `f × n`, rounded up.',
  solution: [
    columns(facts, HEADINGS),
    'The position among {n} requests:',
    rankFormula(facts),
    'The first running total to reach it is {atOrBelow}, in the row of {value} ms.',
  ],
});

export const countedData = {
  'counted-percentile': countedPercentile,
  'grouped-percentile': (facts: Facts) => ({
    title: 'A percentile from classes',
    question: [
      'Only these counts were kept. Estimate {p percentile}, taking the requests to be evenly spread inside each class.',
      classTable(facts, { counts: HEADINGS.counts }),
    ],
    labels: { value: 'Estimated {p percentile}' },
    mistakes: {
      'gave-midpoint': 'That is the middle of the right class. Work out how far into the class the position falls.',
      'gave-edge': 'That is an edge of the right class. The estimate lies inside it.',
      'n-plus-one': 'You used `n + {1}`. With classes, the position is just `f × n`.',
      'over-running-total': 'You divided by a running total. Divide by the class’s own count.',
      'left-out-edge': 'That is the distance into the class. Add its lower edge.',
      'gave-position': 'That is the position. Now find its class, and how far into the class it falls.',
    },
    hint: 'Find the class whose running total first reaches `f × n`. Then use `L + (f × n − F) / m × w`: L is its lower edge, F the count below it, m its own count and w its width.',
    solution: [
      classTable(facts, { counts: HEADINGS.counts, totals: HEADINGS.totals }),
      'The position is `{fraction} × {n} = {position}`, in the class from {low} to {high}. That class has {count} requests, and {before} come before it.',
      GROUPED_FORMULA,
      'This is an estimate. All that is certain is that {p percentile} lies between {low} and {high} ms.',
    ],
  }),
} satisfies Kinds;
