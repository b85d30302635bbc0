// The private call behind the windows widget.
import { mergeWindows, type WindowRequests } from '../../generated/bindings.js';
import { call } from './wasm.ts';

export type { EqualRequests, WindowRequests } from '../../generated/bindings.js';
export { LARGEST_GROUP } from '../../generated/constants.ts';

/** The histograms keep so many significant `digits`. */
export const windows = (a: WindowRequests, b: WindowRequests, digits: number) => call(() => mergeWindows(a, b, digits));
