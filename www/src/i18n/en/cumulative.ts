import type { ShareWord } from '../../engine/charts.ts';

/** The engine fills the blanks. */
export type CumulativeWords = Record<ShareWord, string>;

export const cumulative: CumulativeWords = {
  shareAxis: 'Share of all requests (%)',
  shareTime: 'Within (ms)',
  shareOfAll: 'Share of all',
  sharePercent: '{value}%',
  shareWithin: '{share} within {target}',
  shareSummary: '{share} of the requests ({count} of {total}) succeeded within {target}.',
  shareReached: 'The curve reaches {share} at {value}\u00a0ms: the {percentile} of all requests, by nearest rank.',
  shareReachedBy: 'The curve has reached {share} by {value}\u00a0ms, so {percentile} is at most that.',
  shareUnreached: 'The curve never reaches {share}: too many requests timed out or failed.',
  shareUnknown: 'The buckets do not tell when the curve reaches {share}.',
  shareLost: 'The curve stops at {share}. Shaded above it: {losses}.',
  shareTimeouts: 'timeouts ({count})',
  shareFailures: 'failures ({count})',
  shareOfBuckets: 'The line is what the buckets make certain. The true curve is somewhere in the grey.',
  shareOfSummary: 'A summary gives only these points of the curve, for the requests that it covers.',
};
