// The worker's side: it reads one file, hands the run over in pieces, and is ended.
import { Departure, initSync } from '../../../generated/bindings.js';
import type { ReadOptions } from '../api.ts';
import { isLatencyError, type LatencyError } from '../errors.ts';
import { importsOfRest, type Halves } from '../halves.ts';
import { call } from '../wasm.ts';
import { readHere } from './here.ts';

/** More often than this, progress would only keep the page busy redrawing. */
const PROGRESS_EVERY_MS = 100;

export interface Job {
  engine: Halves;
  file: Blob;
  options: ReadOptions;
}

export type News =
  | { progress: { loaded: number; total: number } }
  | { piece: Uint8Array }
  | { refusal: Omit<LatencyError, keyof Error> };

const tell = (news: News, ...transfer: Transferable[]) => postMessage(news, { transfer });

async function work({ engine, file, options }: Job): Promise<void> {
  let due = 0;
  const onProgress: ReadOptions['onProgress'] = (progress) => {
    if (performance.now() < due && progress.loaded < progress.total) return;
    due = performance.now() + PROGRESS_EVERY_MS;
    tell({ progress });
  };
  try {
    const core = initSync({ module: engine.core });
    if (engine.rest) await WebAssembly.instantiate(engine.rest, importsOfRest(core));
    const run = await readHere(file, { ...options, onProgress });
    call(() => {
      const departure = new Departure(run);
      for (let piece = departure.next(); piece; piece = departure.next()) tell({ piece }, piece.buffer);
    });
  } catch (error) {
    // The worker's engine is its own, so the page's is still sound after a crash.
    const isRefusal = isLatencyError(error) && error.code !== 'crashed';
    tell({ refusal: isRefusal ? { ...error } : { code: 'reading-stopped' } });
  }
}

onmessage = ({ data }: MessageEvent<Job>) => work(data);
