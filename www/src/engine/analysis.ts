// The private calls behind the run report.
import type { Goals, Method, Population } from '../../generated/bindings.js';
import type { Run } from './api.ts';
import { handleOf, toRun } from './run.ts';
import { call } from './wasm.ts';

export type { Goals };

interface Terms {
  run: Run;
  method: Method;
  population: Population;
}

export const analysisOf = ({ run, method, population }: Terms, percentiles: readonly number[], goals: Goals) =>
  call(() => handleOf(run).analysis(method, population, new Float64Array(percentiles), goals));

/** More than a run can have. */
export const EVERY_ENDPOINT = 2 ** 16;

/** The `most` busiest, in that order. */
export const endpointsOf = ({ run, method, population }: Terms, most: number) =>
  call(() => handleOf(run).endpoints(method, population, most));

export const timelineOf = ({ run, method, population }: Terms) =>
  call(() => handleOf(run).timeline(method, population));

export const labelsOf = (run: Run) => call(() => handleOf(run).labels());

export const hasTimes = (run: Run) => call(() => handleOf(run).hasTimes());

/** A new run, which the caller frees. */
export const narrowed = (run: Run, endpoint: string | undefined, warmUp: number) =>
  toRun(call(() => handleOf(run).narrowed(endpoint, warmUp)));
