import type { Part } from './part.ts';

declare global {
  /** Set by the loader, on a page that can fetch the engine's own files. */
  var latencyLabEngine: { core: Part<WebAssembly.Module>; rest?: Part<WebAssembly.Module> } | undefined;
}

const WASM = 'application/wasm';

/** Compiles the engine as it arrives. */
export async function streamEngine(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  // Many course systems give the wrong type. Only a response that is passed on untouched has its compiled code cached.
  const isTyped = response.headers.get('content-type') === WASM;
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, { status: response.status, headers: { 'content-type': WASM } }),
  );
}
