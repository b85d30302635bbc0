// The private calls for a run that has only buckets.
import { drawHistogramChart } from '../../generated/bindings.js';
import type { Run } from './api.ts';
import type { drawRun } from './charts.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

export const groupedWorking = (run: Run, p: number) => call(() => handleOf(run).groupedWorking(p));

/** Null where the report has the true mean, or the buckets give no estimate. */
export const groupedMean = (run: Run) => call(() => handleOf(run).groupedMean());

export const drawHistogram: typeof drawRun = ({ canvas, page, words }, subject, run, other) =>
  call(() => drawHistogramChart(canvas, handleOf(run), other && handleOf(other).share(), subject, page, words));
