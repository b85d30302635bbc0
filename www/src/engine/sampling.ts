// The private call behind the sampling widget.
import { drawSamples } from '../../generated/bindings.js';
import { call } from './wasm.ts';

/** A percentile of `count` simulated samples, beside the true one. */
export const draw = (count: number, seed: number, p: number) => call(() => drawSamples(count, seed, p));
