import { columns, REPORT_SUMS, reportTable } from '../../exercise-figures.ts';
import type { Facts, Kinds } from '../../exercise-words.ts';
import { countedPercentile } from './counted-data.ts';

const flaw = ({ method }: Facts) => ({
  title: 'Find the flaw',
  question: [
    'Requests: {total}. Successes: {ok}. Failures: {failed}. Timeouts: {timeouts}.',
    'Latency of successes, in ms.',
    method !== '' && 'Method: {method method}.',
    '`p50 = {p50}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: { flaw: 'What is wrong with this report?' },
  choices: {
    counts: 'The counts do not add up',
    'no-method': 'The method is missing',
    order: 'A higher percentile has a lower value',
    'empty-as-zero': 'It gives figures with no samples',
    none: 'Nothing',
  },
  mistakes: {
    'counts-add-up': 'They do add up to {total}.',
    'method-is-named': 'The report names its method.',
    'in-order': 'No figure falls as the percentile rises.',
    'has-samples': 'There are {ok} successes to measure.',
    'missed-flaw': 'There is a flaw. Check each option against the report.',
  },
  hint: 'Add up the outcomes, look for the method, and read the percentiles in order.',
  solution: [
    'A sound report adds up, names its method and has percentiles that never fall. No samples means no result, never {0}.',
    '`{ok} + {failed} + {timeouts} = {sum}`',
  ],
});

const windows = {
  title: 'Combine two windows',
  question: [
    'Window A has {fastCountA} requests of {fastA} ms and {slowCountA} of {slowA} ms. Its `p95` is {p95A} ms.',
    'Window B has {fastCountB} of {fastB} ms and {slowCountB} of {slowB} ms. Its `p95` is {p95B} ms.',
    'All by nearest rank.',
  ],
  labels: { value: '`p95` of both together' },
  mistakes: {
    'averaged-p95s': 'You averaged the two `p95` values. Percentiles cannot be averaged: merge the samples.',
    'weighted-p95s': 'Even a weighted average is not a percentile. Merge the samples.',
    'one-window': 'That is the `p95` of just one window.',
  },
  hint: 'Put all the requests in one sorted list, and count {95}% of the way along.',
  solution: [],
};

export const percentileContract = {
  'find-the-flaw': flaw,
  'combine-windows': windows,
  'timeout-is-not-zero': {
    title: 'A timeout is not a zero',
    question: [
      'Requests that timed out at {limit} ms: {timeouts}. The rest succeeded, in these times (ms):',
      '`{values}`',
    ],
    labels: { median: 'Median of the successes', share: 'Share of timeouts' },
    mistakes: {
      'timeout-as-zero': 'You counted timeouts as {0} ms, so the service looks faster the more it fails.',
      'timeout-as-limit': 'You counted timeouts as {limit} ms, but they are not successes.',
      'over-successes': 'Divide by all the requests, timeouts included.',
    },
    hint: 'Keep timeouts out of the median, and in the total.',
    solution: [
      'The share is over all requests; the median, over successes alone.',
      '`{timeouts} ÷ {total} × {100} ≈ {share figure}`',
    ],
  },
  'review-reports': (facts: Facts) => {
    const { choices, mistakes, hint, solution } = flaw(facts);
    return {
      title: 'Review three reports',
      question: [
        'Each report has one flaw, or none. The percentiles are those of the successes, in ms.',
        reportTable(facts, {
          report: 'Report',
          total: 'Requests',
          ok: 'Successes',
          failed: 'Failures',
          timeouts: 'Timeouts',
          method: 'Method',
        }),
      ],
      labels: { first: 'What is wrong with A?', second: 'What is wrong with B?', third: 'What is wrong with C?' },
      choices,
      mistakes: {
        ...mistakes,
        'counts-add-up': 'Its three outcomes do add up to its requests.',
        'has-samples': 'It has successes to measure.',
      },
      hint,
      solution: [...solution.slice(0, 1), REPORT_SUMS],
    };
  },
  'merge-windows': (facts: Facts) => {
    const { labels, mistakes, solution } = countedPercentile(facts);
    return {
      title: 'Merge two windows',
      question: [
        'Window A has {sizes[0]} requests, and a `p95` of {own[0]} ms. Window B has {sizes[1]}, and a `p95` of {own[1]} ms. Find the `p95` of both together. All are by nearest rank.',
        columns(facts, { values: 'Latency (ms)', countsA: 'Requests in A', countsB: 'Requests in B' }),
      ],
      hint: 'Counts can be added. Add the two in each row, then follow the running total to {95}% of all the requests.',
      solution: ['Add the two counts in each row.', ...solution],
      labels: { ...labels, ...windows.labels },
      mistakes: { ...mistakes, ...windows.mistakes },
    };
  },
} satisfies Kinds;
