// Getting the engine's code, and starting it.
import init from '../../generated/bindings.js';
import { Part } from '../loading/part.ts';
import type {} from '../loading/streamed-engine.ts';
import { downloaded, isLatencyError } from './errors.ts';
import { engineStarted, engineUnavailable } from './wasm.ts';

async function compile(): Promise<WebAssembly.Module> {
  const streamed = await globalThis.latencyLabEngine?.load().catch(() => undefined);
  if (streamed) return streamed;
  // From disk, in a sandboxed frame, under a strict policy, on a host that refuses the file, and in a one-file build.
  const { engineBytes } = await downloaded(import('./embedded.ts'));
  return WebAssembly.compile(await engineBytes());
}

/** It has arrived once the engine runs, or is known not to run here: `engineState` says which. */
export const ENGINE = new Part(async () => {
  try {
    const module = await compile();
    await init({ module_or_path: module });
    engineStarted(module);
  } catch (error) {
    // Only a download is worth another try.
    if (isLatencyError(error)) throw error;
    engineUnavailable(error);
  }
});
