import { SLOWER_REQUESTS } from '../../exercise-figures.ts';
import { FIGURE_CHOICES, type Facts, type Kinds } from '../../exercise-words.ts';

const sentences = {
  title: 'Say it plainly',
  question: [
    'Explain this run to a manager. Its mean is {mean} ms and its maximum {max} ms.',
    '`p50 = {p50}\np90 = {p90}\np95 = {p95}\np99 = {p99}`',
  ],
  labels: {
    typical: 'Half of the requests take at most…',
    oneIn20: 'Only {1} request in {20} takes longer than…',
    oneIn100: 'Only {1} request in {100} takes longer than…',
  },
  choices: FIGURE_CHOICES,
  mistakes: {
    'gave-mean': 'That is the mean, which does not say how many requests are slower.',
    'gave-max': 'That is the maximum: no request took longer.',
    'other-share': 'That percentile leaves a different share of the requests above it.',
  },
  hint: 'Turn the share into a percentage, and subtract it from {100}.',
  solution: ['`p50` leaves half above it. `p95` leaves {5}%, or {1} in {20}. `p99` leaves {1}%, or {1} in {100}.'],
};

export const meanVsPercentiles = {
  'say-a-percentile': sentences,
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
  'explain-a-run': (facts: Facts) => {
    const [slowerThan, within] = [String(facts.slowerThan), String(facts.within)];
    return {
      ...sentences,
      title: 'Explain it to a manager',
      labels: {
        figure: facts.about === 'p50' ? sentences.labels.typical : 'Only {1} request in {oneIn} takes longer than…',
        slower: `Of every {requests} requests, about how many take longer than {${slowerThan}} ms?`,
        share: `The share of requests that take at most {${within}} ms`,
      },
      mistakes: {
        ...sentences.mistakes,
        'gave-faster': 'Those are the requests that take that long or less. The slower ones are the rest.',
        'gave-share': 'That is the percentage. Take that share of the {requests} requests.',
        'gave-complement': 'That is the share that takes longer.',
      },
      hint: 'Find the figure in the summary. The number after its `p` is the percentage of requests that take that long or less, and the rest take longer.',
      solution: [
        '`{about}` leaves {above}% of the requests above it, which is {1} in {oneIn}.',
        `{${within}} ms is \`{within}\`, so {share}% take that long or less.`,
        `{${slowerThan}} ms is \`{slowerThan}\`, so {slowerShare}% take longer:`,
        SLOWER_REQUESTS,
      ],
    };
  },
} satisfies Kinds;
