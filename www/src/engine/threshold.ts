// The private call behind the threshold widget.
import { exploreAttainment } from '../../generated/bindings.js';
import type { Run } from './api.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

export type { Attainment, Certain } from '../../generated/bindings.js';

/** Whether `objective`% of all requests succeed within `ms`. Null for a summary, and with no requests. */
export const attainment = (run: Run, ms: number, objective: number, addedTimeouts = 0) =>
  call(() => exploreAttainment(handleOf(run), ms, objective, addedTimeouts));
