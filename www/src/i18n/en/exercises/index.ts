import type { AllKinds } from '../../exercise-words.ts';
import { computingPercentiles } from './computing-percentiles.ts';
import { countedData } from './counted-data.ts';
import { drawing, drawnKinds } from './drawn.ts';
import { element } from './element.ts';
import { liveMetrics } from './live-metrics.ts';
import { meanVsPercentiles } from './mean-vs-percentiles.ts';
import { measuringAnEndpoint } from './measuring-an-endpoint.ts';
import { mistakeNames } from './mistake-names.ts';
import { percentileContract } from './percentile-contract.ts';
import { quartiles } from './quartiles.ts';
import { readingALoadTest } from './reading-a-load-test.ts';
import { responseTime } from './response-time.ts';
import { tailSignature } from './tail-signature.ts';
import { unfitData } from './unfit-data.ts';
import { withinTheTarget } from './within-the-target.ts';

const kinds: AllKinds = {
  ...drawnKinds,
  ...meanVsPercentiles,
  ...computingPercentiles,
  ...quartiles,
  ...tailSignature,
  ...countedData,
  ...withinTheTarget,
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
  mistakeNames,
  unfitData,
  mistakes: {
    unreadable: 'Type one number, {0} or more, in the unit asked for. This did not count as an attempt.',
    'wrong-unit': 'That mixes up seconds and milliseconds: a second is a thousand ms.',
    'gave-fraction': 'That is a fraction. Multiply it by {100} to get the percentage.',
    'missing-decimal': 'Close, but a whole number is too rough here. Give one decimal.',
    'missing-mark': 'The digits are right, but the decimal mark is missing.',
    'no-interpolation': 'The position falls between two values, and you took one of them. Interpolate between the two.',
    'rounded-down':
      'That is what you get by rounding the position down. Nearest rank always rounds up, however small the decimal part.',
    'school-convention':
      'That is what a school rule gives, one that averages two neighbouring values. Use the method that is named here.',
    'used-halves':
      'That is what the rule of halves gives, with the median of each half. This question names another method: start from its position.',
    'used-averaged':
      'That is what the averaged rule gives: it rounds the position up, or averages two neighbours if it is whole. This question names another rule.',
    'too-high': 'Your figure is too high. Go over each step again.',
    'too-low': 'Your figure is too low. Go over each step again.',
  },
};

export type ExerciseWords = typeof exercises;
