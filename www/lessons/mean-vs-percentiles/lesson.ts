import { belowMean, presetRun } from '../../src/engine/private.ts';
import type { Lesson } from '../lesson.ts';

/** The summary of a run whose samples are not known. */
const PUBLISHED = {
  runRequests: 2000,
  runClients: 50,
  runMean: 28.64,
  runP50: 12.18,
  runP90: 38.59,
  runP95: 182.81,
  runP99: 240.31,
  runMax: 257.33,
};

export const lesson: Lesson = (lab) => {
  const ten = presetRun('ten-values');
  const values = [...ten.values()];
  const worse = lab.fromValues([...values.slice(0, -1), 1000]);
  const { mean, max } = ten.report();
  return {
    figures: {
      ...PUBLISHED,
      values,
      mean,
      max,
      median: ten.percentile(50),
      p95: ten.percentile(95),
      fastMax: ten.percentile(90, 'nearest-rank'),
      belowMean: belowMean(ten, 'ok')?.faster ?? null,
      total: values.reduce((sum, value) => sum + value),
      n: values.length,
      worseMax: worse.report().max,
      worseMean: worse.report().mean,
      meetsWorst: Math.round(100 * (1 - 0.99 ** 100)),
    },
    blocks: {
      place: { element: 'latency-predict', attributes: { values: values.join(), percentile: 50 } },
      guess: { prediction: 2 },
      lab: {
        element: 'latency-playground',
        attributes: { preset: 'ten-values', charts: 'mean-vs-p95', sections: 'none' },
      },
    },
    exercises: [
      { kind: 'explain-a-run', seed: 0, succeeds: 'say-a-percentile' },
      { kind: 'median-and-mean', seed: 0 },
      { kind: 'shape-the-data', seed: 0 },
    ],
  };
};
