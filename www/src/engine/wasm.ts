// The state of the one WebAssembly instance, and calling into it.
import type { Refusal } from '../../generated/bindings.js';
import { latencyError, type LatencyError } from './errors.ts';

let failure: LatencyError | undefined;
let hasStarted = false;

/** Fires `crash`. */
export const engineEvents = new EventTarget();

export const engineState = (): 'loading' | 'ready' | LatencyError => failure ?? (hasStarted ? 'ready' : 'loading');

export function engineStarted(): void {
  hasStarted = true;
}

export function engineUnavailable(cause: unknown): void {
  failure = latencyError({ code: 'wasm-unavailable' }, cause);
}

/** Every call into the engine goes through here, so that a refusal is an `Error` and a crash is never trusted. */
export function call<T>(body: () => T): T {
  if (failure) throw failure;
  try {
    return body();
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) {
      failure = latencyError({ code: 'crashed' }, thrown);
      queueMicrotask(() => engineEvents.dispatchEvent(new Event('crash')));
      throw failure;
    }
    throw thrown instanceof Error ? thrown : latencyError(thrown as Refusal);
  }
}
