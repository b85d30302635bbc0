import { ImportHandle, type ImportOptions, type RunHandle } from '../../../generated/bindings.js';
import type { ReadOptions } from '../api.ts';
import { nextTask } from '../next-task.ts';
import { notationOf } from '../notation.ts';
import { call } from '../wasm.ts';
import { chunksOf, type Input } from './bytes.ts';

/** How long to read before letting the page draw and hear a click on Cancel. */
const TURN_MS = 20;

export const engineOptions = ({
  locale = 'en',
  unit,
  column,
  invalid = 'refuse',
  mark,
  layout,
  joined,
}: ReadOptions): ImportOptions => ({
  decimalComma: notationOf(locale).decimal === ',',
  unit,
  column,
  invalid,
  mark,
  layout,
  joined,
});

/** Reads on the calling thread, a turn at a time. */
export async function readHere(input: Input, options: ReadOptions): Promise<RunHandle> {
  const { signal, onProgress = () => {} } = options;
  const reader = call(() => new ImportHandle(engineOptions(options)));
  let sheet: string | undefined;
  try {
    let turnEnds = performance.now() + TURN_MS;
    for await (const chunk of chunksOf(input, { onProgress, onSheet: (name) => (sheet = name) })) {
      if (performance.now() > turnEnds) {
        await nextTask();
        turnEnds = performance.now() + TURN_MS;
      }
      signal?.throwIfAborted();
      call(() => reader.push(chunk));
    }
  } catch (error) {
    reader.free();
    throw error;
  }
  return call(() => reader.finish(sheet));
}
