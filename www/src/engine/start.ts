// Getting the engine's code, and starting it.
import init from '../../generated/bindings.js';
import { Part } from '../loading/part.ts';
import type {} from '../loading/streamed-engine.ts';
import { downloaded, isLatencyError } from './errors.ts';
import { importsOfRest, type Halves } from './halves.ts';
import { engineStarted, engineUnavailable } from './wasm.ts';

/** From disk, in a sandboxed frame, under a strict policy, on a host that refuses the file, and in a one-file build. */
async function embedded(): Promise<WebAssembly.Module> {
  const { engineBytes } = await downloaded(import('./embedded.ts'));
  return WebAssembly.compile(await engineBytes());
}

/**
 * Enough for the figures and charts of a preset. It has arrived once the engine runs, or is known not to run here:
 * `engineState` says which.
 */
export const ENGINE_CORE = new Part(async () => {
  try {
    const files = globalThis.latencyLabEngine;
    const streamed = await files?.core.load().catch(() => undefined);
    const module = streamed ?? (await embedded());
    const exports = await init({ module_or_path: module });
    engineStarted();
    return { module, exports, rest: streamed && files?.rest };
  } catch (error) {
    // Only a download is worth another try.
    if (isLatencyError(error)) throw error;
    engineUnavailable(error);
    return undefined;
  }
});

/** The core and all that crate/bindgen/src/bin/split defers. Its value is the compiled code, which a worker reuses. */
export const WHOLE_ENGINE = new Part<Halves | undefined>(async () => {
  const core = await ENGINE_CORE.load();
  if (!core?.rest) return core && { core: core.module };
  const rest = await downloaded(core.rest.load());
  await WebAssembly.instantiate(rest, importsOfRest(core.exports));
  return { core: core.module, rest };
});
