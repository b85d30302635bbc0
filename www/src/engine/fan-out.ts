// The private calls behind the fan-out widget.
import { exploreFanOut, exploreSlowPages } from '../../generated/bindings.js';
import { call } from './wasm.ts';

/** The percentage of pages with a slow call, when `share`% of their independent calls are slow. */
export const slowPages = (calls: number, share: number) => call(() => exploreSlowPages(calls, share));

export const fanOutSteps = (calls: number, share: number) => call(() => exploreFanOut(calls, share));
