// Any input as chunks of UTF-8, unzipped. Only the wrapping is looked at here: Rust interprets the text.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { downloaded, isLatencyError, latencyError } from '../errors.ts';

export type Input = string | Uint8Array | Blob;
export type Chunks = AsyncGenerator<Uint8Array<ArrayBuffer>, void>;

const CHUNK_BYTES = 1 << 20;
/** A gzipped chunk can grow a thousandfold. */
const GZIP_CHUNK_BYTES = 1 << 14;
const MOST_BYTES = 4 * 2 ** 30;

export interface Listener {
  /** How much of the input, as it was given, has been taken. */
  onProgress(progress: { loaded: number; total: number }): void;
  /** The sheet that was read, where a workbook had several. */
  onSheet(name: string): void;
}

async function slice(input: Uint8Array | Blob, start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
  if (input instanceof Uint8Array) return input.subarray(start, end) as Uint8Array<ArrayBuffer>;
  try {
    return new Uint8Array(await input.slice(start, end).arrayBuffer());
  } catch (cause) {
    throw latencyError({ code: 'file-unreadable' }, cause);
  }
}

const sizeOf = (input: Uint8Array | Blob) => (input instanceof Blob ? input.size : input.length);

async function* slices(input: Uint8Array | Blob, step: number, listener?: Listener): Chunks {
  const total = sizeOf(input);
  let next = slice(input, 0, step);
  for (let start = 0; start < total; start += step) {
    const chunk = await next;
    // The disk works while the engine does.
    next = slice(input, start + step, start + 2 * step);
    next.catch(() => {});
    yield chunk;
    listener?.onProgress({ loaded: start + chunk.length, total });
  }
}

async function* through<T>(chunks: Chunks, transform: ReadableWritablePair<T, BufferSource>): AsyncGenerator<T, void> {
  const source = new ReadableStream<BufferSource>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const reader = source.pipeThrough(transform).getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** The browser's own decoder is the faster. Where it gives up, the other starts again and goes on from there. */
async function* inflated(input: Uint8Array | Blob, listener: Listener): Chunks {
  let [given, furthest] = [0, 0];
  const onProgress: Listener['onProgress'] = ({ loaded, total }) =>
    listener.onProgress({ loaded: (furthest = Math.max(furthest, loaded)), total });
  const packed = () => slices(input, GZIP_CHUNK_BYTES, { ...listener, onProgress });
  try {
    for await (const chunk of through(packed(), new DecompressionStream('gzip'))) {
      given += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (isLatencyError(error)) throw error;
    const { gunzipJoined } = await downloaded(import('./joined-gzip.ts'));
    for await (const chunk of gunzipJoined(packed())) {
      if (chunk.length > given) yield chunk.subarray(given);
      given = Math.max(0, given - chunk.length);
    }
  }
}

async function* gunzipped(input: Uint8Array | Blob, listener: Listener): Chunks {
  let size = 0;
  try {
    for await (const chunk of inflated(input, listener)) {
      if ((size += chunk.length) > MOST_BYTES) throw latencyError({ code: 'too-large' });
      yield chunk;
    }
  } catch (cause) {
    throw isLatencyError(cause) && !/^(Z|ERR)_/.test(cause.code) ? cause : latencyError({ code: 'bad-archive' }, cause);
  }
}

async function* asUtf8(chunks: Chunks): Chunks {
  const { value: first } = await chunks.next();
  if (!first) return;
  const whole = (async function* () {
    yield first;
    yield* chunks;
  })();
  const encoding = getBOMEncoding(first) ?? 'utf-8';
  if (encoding === 'utf-8') return yield* whole;
  for await (const text of through(whole, new TextDecoderStream(encoding))) yield new TextEncoder().encode(text);
}

export async function* chunksOf(input: Input, listener: Listener): Chunks {
  if (typeof input === 'string') return yield* slices(new TextEncoder().encode(input), CHUNK_BYTES, listener);
  if (sizeOf(input) > MOST_BYTES) throw latencyError({ code: 'too-large' });
  const magic = String.fromCharCode(...(await slice(input, 0, 4)));
  if (magic === 'PK\x03\x04') {
    const { firstSheet } = await downloaded(import('./xlsx.ts'));
    const { text, name } = await firstSheet(new Blob([input as BlobPart]));
    if (name !== undefined) listener.onSheet(name);
    return yield* slices(new TextEncoder().encode(text), CHUNK_BYTES, listener);
  }
  const isGzip = magic.startsWith('\x1f\x8b');
  yield* asUtf8(isGzip ? gunzipped(input, listener) : slices(input, CHUNK_BYTES, listener));
}
