import type { BucketWord } from '../../engine/charts.ts';

export const histogram = {
  method: 'Estimated inside each bucket',
  estimates:
    'These are estimates (≈). A histogram says which bucket holds a percentile, but not where in it, and gives no minimum or maximum.',
  meanOfMarks: 'The mean is estimated from the middle of each bucket.',
  noMean: 'There is no mean, since the last bucket has no upper edge.',
  range: (from: string, to: string) => `${from} to ${to}`,
  openRange: (from: string) => `${from} or more`,
  inBucket: (range: string) => `Its bucket, in ms: ${range}.`,
  inOpenBucket: (time: string) => `It is at least ${time}. The last bucket has no upper edge, so no more can be said.`,
  quartilesTitle: 'Estimated quartiles',
  noRule:
    'A histogram holds no individual requests, so no tool’s rule can be tried on it. Tools that read buckets, such as Prometheus, estimate on a straight line inside one. A p95 computed from the requests can lie anywhere in that bucket.',
  working: {
    runningTotals: 'Add up the frequencies, bucket by bucket.',
    frequency: 'Frequency',
    cumulative: 'Cumulative',
    position: 'Find the position, f × n, where f is the percentile as a fraction and n the total count.',
    bucket: 'Take the first bucket whose cumulative frequency reaches it. It is marked in the table.',
    symbols: {
      low: 'its lower edge',
      before: 'the cumulative frequency before it',
      count: 'its frequency',
      width: 'its width',
    },
    interpolate: 'Suppose that its requests are spread evenly, and go that part of the way across it.',
    result: (name: string, time: string) => `${name} is about ${time}.`,
    meanTitle: 'The mean',
    mean: 'Multiply the middle of each bucket, its class mark x, by its frequency m. Add these up and divide by n.',
    meanBounds: (low: string, high: string) => `This is an estimate. The true mean lies between ${low} and ${high}.`,
  },
  report: {
    estimate: 'Estimate (ms)',
    low: 'At least',
    high: 'At most',
    meanOfMarks: 'Mean (estimate)',
    buckets: 'Buckets',
    from: 'From (ms)',
    to: 'To (ms)',
    note: 'Each percentile is an estimate on a straight line inside its bucket, whose edges are its bounds. Targets are judged on the bucket, not on the estimate. An open bucket has no upper bound.',
  },
  compare: {
    orders: {
      slower: (figure: string) => `At ${figure}, B is slower than A, wherever in its bucket the true figure lies.`,
      faster: (figure: string) => `At ${figure}, B is faster than A, wherever in its bucket the true figure lies.`,
      unclear: (figure: string) => `At ${figure}, the buckets cannot tell which run is slower.`,
    },
    unclear: 'Cannot tell',
    noVerdict:
      'A histogram gives estimates (≈), each with its bucket. There is no interval, so a difference may still be noise.',
  },
  /** The engine fills the blanks. */
  charts: {
    bucketHeading: 'Bucket (ms)',
    bucketBounds: 'Bounds (ms)',
    bucketRange: '{from} to {to}',
    bucketOpen: '{from} or more',
    bucketBands: 'Shaded: the bucket that holds each estimated percentile.',
    bucketAreas: 'The widths differ, so a bar’s area shows its requests.',
    bucketArrow: 'The arrow is the last bucket, which has no upper edge.',
    bucketSummary: 'From the buckets: {figures}',
  } satisfies Record<BucketWord, string>,
};

export type HistogramWords = typeof histogram;
