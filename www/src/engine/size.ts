// The private calls behind the response-size widget.
import * as bindings from '../../generated/bindings.js';
import { call } from './wasm.ts';

export { LARGEST_BODY } from '../../generated/constants.ts';

export const bodyWeight = (body: Uint8Array) => call(() => bindings.bodyWeight(body));

/** In percent. Undefined for an empty whole. */
export const shareOfBytes = (bytes: number, whole: number) => call(() => bindings.shareOfBytes(bytes, whole));
