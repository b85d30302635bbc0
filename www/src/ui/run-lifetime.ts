// A run's data is counted by reference in the engine, and goes when its last holder lets go. Whoever made the run holds
// it until it is replaced. A chart, which may be drawn later than that, holds a share of its own.
import type { ReactiveElement } from 'lit';
import type { Run } from '../engine/api.ts';
import { attempt } from '../engine/errors.ts';
import { fromValues, handleOf, toRun } from '../engine/run.ts';
import { call, engineState } from '../engine/wasm.ts';

/** A second hold on the same data, to give up with `letGo`. Undefined if `run` has been freed. */
export function hold(run: Run): Run | undefined {
  const { value: handle } = attempt(() => handleOf(run));
  return handle && toRun(call(() => handle.share()));
}

export function letGo(run: Run | undefined): void {
  // After a crash the engine's memory cannot be trusted.
  if (engineState() === 'ready') run?.free();
}

/** For a run that `host` has replaced. The widgets inside it use the old one until it has rendered. */
export function letGoAfterRender(host: ReactiveElement, run: Run | undefined): void {
  if (!run) return;
  // Outside an update, this makes `updateComplete` wait for the next one.
  host.requestUpdate();
  void host.updateComplete.then(() => letGo(run));
}

let empty: Run | undefined;

/** The page's one run without requests. Nobody frees it. */
export const emptyRun = (): Run => (empty ??= fromValues([]));
