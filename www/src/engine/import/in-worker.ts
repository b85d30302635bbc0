// The page's side of reading in a worker.
import { Arrival, type RunHandle } from '../../../generated/bindings.js';
import type { ReadOptions } from '../api.ts';
import { latencyError } from '../errors.ts';
import type { Halves } from '../halves.ts';
import { call } from '../wasm.ts';
import type { Job, News } from './worker.ts';

let scriptUrl: string | undefined;

/** From a Blob, because a page on disk or in a sandboxed frame may start no worker from an address. */
async function startWorker(): Promise<Worker | undefined> {
  try {
    const { default: script } = await import('../../../generated/worker.txt');
    scriptUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    return new Worker(scriptUrl, { name: 'latency-lab-import' });
  } catch {
    return undefined;
  }
}

/** Undefined where workers are missing or forbidden, or their script has not come. */
export async function readInWorker(
  engine: Halves,
  file: Blob,
  { signal, onProgress, ...options }: ReadOptions,
): Promise<RunHandle | undefined> {
  const worker = await startWorker();
  if (!worker) return undefined;
  const listening = new AbortController();
  let arrival: Arrival | undefined;
  try {
    signal?.throwIfAborted();
    return await new Promise((resolve, reject) => {
      const hear = (news: News) => {
        if ('progress' in news) return onProgress?.(news.progress);
        if ('refusal' in news) return reject(latencyError(news.refusal));
        if (arrival) arrival.push(news.piece);
        else arrival = new Arrival(news.piece);
        if (!arrival.isComplete()) return;
        const complete = arrival;
        arrival = undefined;
        resolve(complete.finish());
      };
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        try {
          call(() => hear(data));
        } catch (error) {
          reject(error);
        }
      };
      worker.onerror = (event) => resolve(void event.preventDefault());
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
      worker.postMessage({ engine, file, options } satisfies Job);
    });
  } finally {
    worker.onmessage = null;
    worker.terminate();
    listening.abort();
    arrival?.free();
  }
}
