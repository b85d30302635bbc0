// Getting the engine's code, and starting it.
import init from '../../generated/bindings.js';
import { Part } from '../loading/part.ts';
import type {} from '../loading/streamed-engine.ts';
import { downloaded, isLatencyError } from './errors.ts';
import { engineStarted, engineUnavailable } from './wasm.ts';

/** From disk, in a sandboxed frame, under a strict policy, on a host that refuses the file, and in a one-file build. */
async function embedded(): Promise<WebAssembly.Module> {
  const { engineBytes } = await downloaded(import('./embedded.ts'));
  return WebAssembly.compile(await engineBytes());
}

/**
 * What reads a run, and gives its percentiles and charts. It has arrived once the engine runs, or is known not to run
 * here: `engineState` says which. A streamed core has its exports as the value, since the rest needs them.
 */
export const ENGINE_CORE = new Part(async () => {
  try {
    const streamed = await globalThis.latencyLabEngine?.core.load().catch(() => undefined);
    const module = streamed ?? (await embedded());
    const exports = await init({ module_or_path: module });
    engineStarted(module);
    return streamed && { ...exports };
  } catch (error) {
    // Only a download is worth another try.
    if (isLatencyError(error)) throw error;
    engineUnavailable(error);
    return undefined;
  }
});

/** Also the exports that crate/bindgen/src/bin/split defers. */
export const WHOLE_ENGINE = new Part(async () => {
  const rest = globalThis.latencyLabEngine?.rest;
  if (!ENGINE_CORE.hasArrived) rest?.begin();
  const core = await ENGINE_CORE.load();
  if (core && rest) await WebAssembly.instantiate(await downloaded(rest.load()), { core });
});
