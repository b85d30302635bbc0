// Reads a list or a file of any size into the values that an exercise keeps.
import type { ReadOptions, Run } from '../../../engine/api.ts';
import { isLatencyError, latencyError, type LatencyError } from '../../../engine/errors.ts';
import { poolOf } from '../../../engine/exercise.ts';
import type { load } from '../../../engine/index.ts';
import { sourceOf, type ExercisePool, type Source } from '../../../engine/private.ts';
import { withFailures, withStandIns } from './failures.ts';

export type Outcome =
  { pool: ExercisePool; source: Source; error?: never } | { pool?: never; source?: never; error: LatencyError };

export async function readPool(input: string | File, options: ReadOptions): Promise<Outcome> {
  let run: Run | undefined;
  try {
    const lab = await (LatencyLab as { load: typeof load }).load();
    const [readable, standIns] = await withStandIns(input);
    run = await lab.read(readable, options);
    const pool = poolOf(run);
    if (!pool.size) return { error: latencyError({ code: 'no-numbers' }) };
    if (standIns)
      pool.values = withFailures(pool.values, standIns / (run.report({ percentiles: [] }).counts.timeouts || 1));
    return { pool, source: sourceOf(run) };
  } catch (error) {
    return { error: isLatencyError(error) ? error : latencyError({ code: 'file-unreadable' }, error) };
  } finally {
    run?.free();
  }
}
