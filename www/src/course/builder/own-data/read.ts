// Reads a list or a file of any size into the values that an exercise keeps.
import type { ReadOptions, Run } from '../../../engine/api.ts';
import { isLatencyError, latencyError, type LatencyError } from '../../../engine/errors.ts';
import { poolOf } from '../../../engine/exercise.ts';
import type { load } from '../../../engine/index.ts';
import { sourceOf, type ExercisePool, type Source } from '../../../engine/private.ts';

export type Outcome =
  | { pool: ExercisePool; source: Source; hasFailures: boolean; error?: never }
  | { pool?: never; source?: never; hasFailures?: never; error: LatencyError };

export async function readPool(input: string | File, options: ReadOptions): Promise<Outcome> {
  let run: Run | undefined;
  try {
    const lab = await (LatencyLab as { load: typeof load }).load();
    run = await lab.read(input, options);
    const pool = poolOf(run);
    if (!pool.size) return { error: latencyError({ code: 'no-numbers' }) };
    return { pool, source: sourceOf(run), hasFailures: Boolean(run.report({ percentiles: [] }).counts.failed) };
  } catch (error) {
    return { error: isLatencyError(error) ? error : latencyError({ code: 'file-unreadable' }, error) };
  } finally {
    run?.free();
  }
}
