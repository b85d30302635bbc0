// The private call that simulates a load test.
import { simulateLoad, type LoadSettings } from '../../generated/bindings.js';
import { call } from './wasm.ts';

/** What the learner can change. */
export type LoadChoices = Pick<LoadSettings, 'users' | 'think' | 'pool'>;

/** `service` is in ms, and the rest in seconds. */
export const LOAD = { service: 100, timeout: 1, length: 60 } as const;
export const STALL = { from: 20, to: 25 } as const;

const simulate = (choices: LoadChoices, more: Partial<LoadSettings> = {}) =>
  call(() => simulateLoad({ ...LOAD, stall: undefined, isSteady: false, ...choices, ...more }));

export const loadFigures = (choices: LoadChoices) => simulate(choices);

/** Nothing times out here, so that the whole stall shows in the latencies. */
export const stallFigures = (choices: LoadChoices) => ({
  waiting: simulate(choices, { stall: STALL, timeout: Infinity }),
  steady: simulate(choices, { stall: STALL, timeout: Infinity, isSteady: true }),
});
