import { signatureTable } from '../../exercise-figures.ts';
import type { Kinds } from '../../exercise-words.ts';

const signatures = {
  title: 'Read the signatures',
  question: [
    'Each chart is the signature of one service, in ms. The target is a `p95` of at most {target} ms.',
    'Call a tail long when `p99` is at least {longFrom} times `p50`, whatever the target.',
  ],
  labels: { first: 'Service A', second: 'Service B', third: 'Service C' },
  choices: { compact: 'Compact, within target', 'compact-but-slow': 'Compact, but slow', 'long-tail': 'Long tail' },
  mistakes: {
    'missed-tail': '`p99` is at least {longFrom} times `p50` here: that is a long tail.',
    'false-tail': '`p99` is under {longFrom} times `p50` here. Shape is about ratios, not speed.',
    'misread-target': 'The shape is right. Now compare `p95` with the target.',
  },
  hint: 'First divide `p99` by `p50`. Then look at the target.',
  solution: [
    'The tail is long when `p99 ÷ p50` reaches {longFrom}. It does not matter where the jump falls. Otherwise, compare `p95` with the target of {target} ms.',
    signatureTable('Service'),
  ],
};

const samples = {
  title: 'Enough samples?',
  question: [
    'You have {n} independent samples. You want the slowest to be an upper bound on the true percentile, with {95}% confidence.',
  ],
  labels: { highest: 'The highest percentile that they support' },
  choices: { none: 'None of these', p90: '`p90`', p95: '`p95`', p99: '`p99`' },
  mistakes: {
    'too-few-samples': 'Too few: all your samples could easily fall below that percentile.',
    'too-cautious': 'Your samples support more than that.',
  },
  hint: 'All `n` samples fall below `p95` with probability `{0.95}ⁿ`. That must be {5}% or less.',
  solution: ['The fewest samples for each:', '`p90: {p90}\np95: {p95}\np99: {p99}`'],
};

export const tailSignature = {
  'classify-signature': signatures,
  'enough-samples': samples,
  'read-signatures': { ...signatures, title: 'Shape and speed' },
  'supported-percentile': {
    ...samples,
    title: 'What do the samples support?',
    question: [
      'Independent samples support a percentile when the slowest of them is an upper bound on its true value, with {95}% confidence.',
      'All `n` of them fall below the percentile with probability `fⁿ`, where `f` is {0.9} for `p90`, {0.95} for `p95` and {0.99} for `p99`. They support it once that is {5}% or less.',
      'Test A has {n} samples. Test B has {taken}, and is meant to report {p percentile}.',
    ],
    labels: {
      highest: 'The highest percentile that A supports',
      risk: 'The chance that all of B’s samples fall below the true {p percentile}',
      more: 'How many more samples B needs',
    },
    mistakes: {
      ...samples.mistakes,
      'gave-complement': 'That is the chance that at least one sample is above it. Subtract it from {100}.',
      'gave-total': 'That is how many it needs in all. It already has {taken}.',
      'rounded-down': 'One short: with that many, the chance is still just over {5}%. Round the number of samples up.',
      'one-in-tail':
        'That many hold one slower request on average, but often none. The chance of none must drop to {5}%.',
    },
    hint: 'For A, work out `f^{n}` with each `f`, and compare it with {0.05}. The fewest samples that will do are `log({0.05}) ÷ log(f)`, rounded up.',
    solution: [
      ...samples.solution,
      'B’s chance of missing the tail, and the samples that it lacks:',
      '`{fraction}^{taken} × {100} ≈ {risk figure}\n{needed} − {taken} = {more}`',
    ],
  },
} satisfies Kinds;
