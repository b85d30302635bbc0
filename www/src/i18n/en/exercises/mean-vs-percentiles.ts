import { FIGURE_CHOICES, type Facts, type Kinds } from '../../exercise-words.ts';

export const meanVsPercentiles = {
  'say-a-percentile': {
    title: 'Say it plainly',
    question: [
      'Explain this run to a manager. Its mean is {mean} ms and its maximum {max} ms.',
      '`p50 = {p50}\np90 = {p90}\np95 = {p95}\np99 = {p99}`',
    ],
    labels: {
      typical: 'Half of the requests take at most…',
      oneIn20: 'Only 1 request in 20 takes longer than…',
      oneIn100: 'Only 1 request in 100 takes longer than…',
    },
    choices: FIGURE_CHOICES,
    mistakes: {
      'gave-mean': 'That is the mean, which does not say how many requests are slower.',
      'gave-max': 'That is the maximum: no request took longer.',
      'other-share': 'That percentile leaves a different share of the requests above it.',
    },
    hint: 'Turn the share into a percentage, and subtract it from 100.',
    solution: ['`p50` leaves half above it. `p95` leaves 5%, or 1 in 20. `p99` leaves 1%, or 1 in 100.'],
  },
  'median-and-mean': ({ lower, upper }: Facts) => ({
    title: 'Median and mean',
    question: ['Work out the median and the mean of these latencies, in ms.', '`{values}`'],
    labels: { median: 'Median', mean: 'Mean' },
    mistakes: {
      'gave-mean': 'That is the mean. The median is the middle of the sorted list.',
      unsorted: 'That is the middle of the list as given. Sort it first.',
      'wrong-index': 'That is just beside the middle. With an even count, average the two middle values.',
      'gave-median': 'That is the median. The mean adds up every value.',
      'gave-sum': 'That is the sum. Now divide it by the count.',
      'dropped-outlier': 'You left out the slowest request. It counts too.',
    },
    hint: 'Sort and take the middle for the median. Add and divide by {n} for the mean.',
    solution: [
      'The median is the middle of the sorted list: {median ms}.',
      '`{sorted}`',
      lower !== upper && '`({lower} + {upper}) ÷ {2} = {median}`',
      'The mean is the sum over the count:',
      '`{sum} ÷ {n} ≈ {mean figure}`',
    ],
  }),
} satisfies Kinds;
