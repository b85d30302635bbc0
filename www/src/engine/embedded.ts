// The engine inside a script, for wherever its own file cannot be fetched.
import gzipped from '../../generated/engine.wasm.gz';

export function engineBytes(): Promise<ArrayBuffer> {
  const text = atob(gzipped);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
