// The exercises that the course has had on paper. Sheets and codes outlive a release, so no edition ever changes.

/** The exercises of each lesson of each part, as a kind and the author's seed. */
export type Edition = Record<string, Record<string, `${string}:${number}`[]>>;

export const SECOND_EDITION: Edition = {
  percentiles: {
    'mean-vs-percentiles': ['explain-a-run:0', 'median-and-mean:0', 'shape-the-data:0'],
    'computing-percentiles': [
      'percentile-by-hand:0',
      'percentile-by-hand:1',
      'percentile-by-hand:2',
      'which-call:0',
      'place-a-percentile:1',
    ],
    quartiles: ['find-the-quartiles:1', 'build-a-box:1'],
    'tail-signature': ['read-signatures:0', 'supported-percentile:0', 'shape-the-data:1'],
    'counted-data': ['counted-percentile:1', 'grouped-percentile:1'],
    'within-the-target': ['share-within-target:1', 'fan-out:1'],
  },
  'load-tests': {
    'percentile-contract': ['review-reports:0', 'merge-windows:0', 'timeout-is-not-zero:0'],
    'response-time': ['curl-phases:1', 'what-each-tool-reports:1', 'round-trip-floor:1'],
    'reading-a-load-test': ['judge-a-run:0', 'write-a-finding:0'],
    'live-metrics': ['between-snapshots:0', 'deliver-batches:0'],
    'measuring-an-endpoint': ['benchmark-capacity:1', 'weigh-a-response:3'],
  },
};

/** Those that a code can name. */
export const EDITIONS: Partial<Record<number, Edition>> = { 2: SECOND_EDITION };

/** The build fails unless this one lists what the lessons hold. */
export const LATEST_EDITION = 2;

export function kindAndSeed(exercise: string): { kind: string; seed: number } {
  const [kind = '', seed] = exercise.split(':');
  return { kind, seed: Number(seed) };
}
