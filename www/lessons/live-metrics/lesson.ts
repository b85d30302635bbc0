import { playback, SHIPPING_DEFAULTS } from '../../src/engine/live.ts';
import type { Lesson } from '../lesson.ts';

const SPIKE = { kind: 'latency-spike', from: 175, to: 180 } as const;
/** The shipper's fixed rules: seconds, seconds and ms. */
const RULES = { longestWait: 60, drain: 30, shortestInterval: 1000 };

export const lesson: Lesson = (lab) => {
  const live = lab.simulate({
    seed: 1,
    seconds: SPIKE.to,
    machines: 2,
    shipping: { duringRun: true },
    faults: [SPIKE],
  });
  const run = playback(live);
  const durations = run.view(run.ends).families.find((family) => family.kind === 'duration');
  const [earlier, later] = durations?.points.slice(-2) ?? [];
  const { intervalMs, batchSize, maxCpuPercent, maxPending } = SHIPPING_DEFAULTS;
  return {
    figures: {
      ...RULES,
      intervalMs,
      batchSize,
      maxCpuPercent,
      maxPending,
      timeA: earlier?.at,
      countA: earlier?.total,
      timeB: later?.at,
      countB: later?.total,
      rate: live.query('sum(rate(http_req_duration_count[6s]))', { at: SPIKE.to })[0]?.value,
      // An estimate from buckets, so the text gives it to the hundred.
      intervalP95: Math.round((later?.interval?.p95.value ?? NaN) / 100) * 100,
      cumulativeP95: later?.cumulative?.p95.value,
    },
    blocks: {
      guess: { prediction: 2 },
      live: { element: 'latency-live' },
      settings: { folded: true },
      names: { folded: true },
    },
    exercises: [
      { kind: 'between-snapshots', seed: 0, succeeds: 'interval-rate' },
      { kind: 'deliver-batches', seed: 0, succeeds: 'shipper-reply' },
    ],
  };
};
