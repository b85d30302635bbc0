import type { InitOutput } from '../../generated/bindings.js';

/** The compiled engine. Without a rest, the core is all of it. */
export interface Halves {
  core: WebAssembly.Module;
  rest?: WebAssembly.Module;
}

/** Instantiating the rest with these is what joins it to a running core. */
export const importsOfRest = (core: InitOutput): WebAssembly.Imports => ({ core: { ...core } });
