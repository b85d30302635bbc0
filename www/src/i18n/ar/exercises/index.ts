import type { ExerciseWords } from '../../en/exercises/index.ts';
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

export const exercises: ExerciseWords = {
  kinds,
  ...element,
  drawing,
  mistakes: {
    unreadable: 'اكتب عددًا واحدًا غير سالب. لم تُحسب هذه محاولة.',
    'wrong-unit': 'خلطت بين الثانية والمللي ثانية: في الثانية ألف مللي ثانية.',
    'too-high': 'رقمك أكبر من الصحيح. راجع خطواتك.',
    'too-low': 'رقمك أصغر من الصحيح. راجع خطواتك.',
  },
};
