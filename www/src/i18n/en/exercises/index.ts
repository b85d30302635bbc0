import type { AllKinds } from '../../exercise-words.ts';
import { computingPercentiles } from './computing-percentiles.ts';
import { drawing, drawnKinds } from './drawn.ts';
import { element } from './element.ts';
import { liveMetrics } from './live-metrics.ts';
import { meanVsPercentiles } from './mean-vs-percentiles.ts';
import { measuringAnEndpoint } from './measuring-an-endpoint.ts';
import { percentileContract } from './percentile-contract.ts';
import { readingALoadTest } from './reading-a-load-test.ts';
import { responseTime } from './response-time.ts';
import { tailSignature } from './tail-signature.ts';

const kinds: AllKinds = {
  ...drawnKinds,
  ...meanVsPercentiles,
  ...computingPercentiles,
  ...tailSignature,
  ...percentileContract,
  ...responseTime,
  ...readingALoadTest,
  ...liveMetrics,
  ...measuringAnEndpoint,
};

export const exercises = {
  kinds,
  ...element,
  drawing,
  mistakes: {
    unreadable: 'Type one number, 0 or more. This did not count as an attempt.',
    'wrong-unit': 'That mixes up seconds and milliseconds: a second is a thousand ms.',
    'too-high': 'Your figure is too high. Go over each step again.',
    'too-low': 'Your figure is too low. Go over each step again.',
  },
};

export type ExerciseWords = typeof exercises;
