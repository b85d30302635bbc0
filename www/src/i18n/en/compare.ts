import type { Count } from '../text.ts';
import { common } from './common.ts';

export const compare = {
  run: (name: string) => `Run ${name}`,
  waiting: 'Give both runs to see what changed.',
  givenIsA: 'The run that is already loaded is A. Paste or drop the other one here.',
  theMean: 'the mean',
  theErrorRate: 'the error rate',
  errors: 'Errors (%)',
  slower: (figure: string, gap: string) => `At ${figure}, B is ${gap} slower than A`,
  faster: (figure: string, gap: string) => `At ${figure}, B is ${gap} faster than A`,
  same: (figure: string) => `At ${figure}, A and B are equal`,
  endings: {
    'real-change': ': a real change.',
    'within-noise': ', which is within noise.',
    'too-few-samples': ', but there are too few samples to tell.',
  },
  worse: (figures: string) => `Real changes for the worse: ${figures}.`,
  better: (figures: string) => `Real changes for the better: ${figures}.`,
  nothingShared: 'The two runs have no percentile in common to compare.',
  notComparable: 'These figures were not made the same way, so they may differ even if nothing changed.',
  findings: { 'real-change': 'Real change', 'within-noise': 'Within noise', 'too-few-samples': 'Too few samples' },
  caption: 'Differences, in ms',
  howToRead:
    'A change is real when its interval leaves out 0; chance alone does that in about 1 row in 20. The interval covers sampling noise only, so repeat both runs before blaming a release.',
  mismatches: {
    'different-rules': (a: string, b: string) => `The percentile rules differ: ${a} for A and ${b} for B.`,
    'unknown-rule': () => 'The percentile rule behind a summary is unknown or cannot be reproduced.',
    'timeouts-left-out': () => 'One run’s figures cover its timeouts, and the other’s leave them out.',
    'already-summarised': () => 'One run holds requests, and the other rows that are already percentiles or means.',
    'different-populations': () => 'One summary counts failed requests in its figures and the other does not.',
  },
  noVerdict: 'A summary has no samples, so there is no interval and no verdict. Export the requests to get both.',
  followsSummary: (name: string, rule: string, population: string) =>
    `${name} was computed as the summary was. Rule: ${rule}. Requests: ${population}.`,
  mergeTitle: 'Both runs together',
  merged: (count: Count) => `p95 of all ${common.samples(count)}`,
  averaged: 'Average of the two p95s',
  right: 'Right',
  wrong: 'Wrong',
  mergeWhy: 'Percentiles cannot be averaged. Pool the samples and compute again.',
};
