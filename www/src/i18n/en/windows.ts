export const windows = {
  window: (name: string) => `Window ${name}`,
  fast: 'Fast requests',
  slow: 'Slow requests',
  each: 'Each takes (ms)',
  empty: 'no samples',
  fillIn: (most: string) => `Every field needs a number. Count requests in whole numbers, from 0 to ${most}.`,
  exact: 'Exact',
  within: (percent: string) => `Error up to ${percent}%`,
  merged: 'p95 of the merged samples',
  histograms: 'p95 of the merged histograms',
  digits: 'Significant digits of the histograms',
  key: 'Every p95 is by nearest rank. The histograms round to the microsecond.',
};
