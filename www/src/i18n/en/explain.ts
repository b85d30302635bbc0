import type { Count } from '../text.ts';
import { common, plural } from './common.ts';

export const working = {
  sort: 'Sort the values. The small number is each one’s position.',
  position: {
    inclusive: (one: string) =>
      `Find the position, ${one} + f × (n − ${one}), where f is the percentile as a fraction and n the count.`,
    exclusive: (one: string) =>
      `Find the position, f × (n + ${one}), where f is the percentile as a fraction and n the count.`,
    'nearest-rank': () =>
      'Find the position, f × n rounded up, where f is the percentile as a fraction and n the count.',
  },
  oneSample: 'There is one sample, so it is every percentile.',
  maximum: 'p100 is the maximum in every method.',
  takeSample: (rank: string) => `Take the value at position ${rank}.`,
  interpolate: (lower: string, upper: string) =>
    `It falls between positions ${lower} and ${upper}, so go that part of the way.`,
  extrapolate: (lower: string, upper: string) =>
    `It falls outside the list, so extend the line through positions ${lower} and ${upper}.`,
  result: (name: string, time: string) => `${name} is ${time}.`,
  atOrBelow: (count: string, all: string) => `Samples at or below it: ${count} of ${all}.`,
};

export const tail = {
  shapes: {
    compact: 'Compact.',
    'long-tail': 'Long tail.',
    'too-few-samples': 'Too few samples.',
    'cut-off': 'Tail cut off.',
  },
  compact: (p99: string, max?: string) =>
    `p99 is less than ${p99} times p50${max ? `, and the maximum less than ${max} times p50` : ''}.`,
  failuresMissing: 'But any request that failed or timed out is missing, so the real tail may be longer.',
  timeouts: (count: string, total?: string) =>
    `Requests that timed out: ${count}${total ? ` of ${total}` : ''}. How long they would have taken is unknown.`,
  tooFew: (needed: Count) => `No long tail shows, but it takes ${common.samples(needed)} to say that there is none.`,
  theMaximum: 'The maximum',
  times: (high: string, ratio: string, low: string) => `${high} is ${ratio} times ${low}.`,
  fromZero: (high: string, low: string) => `${high} is above 0, while ${low} is 0.`,
  restsOn: (count: Count) =>
    plural(count, { one: 'This rests on a single request.', other: 'There are # requests in that tail.' }),
  target: 'Target for p95 (ms)',
  speeds: {
    'within-target': 'Within target in these samples.',
    'slow-tail': 'Slow in the tail.',
    'slow-throughout': 'Slow throughout.',
    'timed-out': 'Not within target.',
  },
  timedOut: 'More than 5% of the requests timed out.',
  speedReasons: {
    'within-target': (target: string) => `Their inclusive p95 does not exceed ${target}.`,
    'slow-tail': (target: string) => `The median is within ${target}, but the inclusive p95 is not.`,
    'slow-throughout': (target: string) => `Even the median is over ${target}.`,
  },
  /** Where percentiles are known only within bounds. */
  rough: {
    shapeOpen: 'These figures are too coarse to tell whether the tail is long.',
    speedOpen: 'These figures are too coarse to judge against that target.',
    times: (high: string, ratio: string, low: string) => `${high} is at least ${ratio} times ${low}.`,
    speedReasons: {
      'within-target': (target: string) => `p95 does not exceed ${target}.`,
      'slow-tail': (target: string) => `The median is within ${target}, but p95 is not.`,
      'slow-throughout': (target: string) => `Even the median is over ${target}.`,
    },
  },
  ruleTitle: 'How is this decided?',
  rule: (p99: string, max: string, needed: Count) =>
    `By a rule of thumb, on inclusive percentiles whatever the method on screen. The tail is long if p99 is at least ${p99} times p50, or the maximum at least ${max} times p50. Otherwise it is compact, given ${common.samples(needed)} or more and no timeout. The rule does not look at the jumps, so a compact run can still have one. Speed is a separate question, and needs a target.`,
};
