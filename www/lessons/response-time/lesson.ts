import { waterfallOf } from '../../src/engine/phases.ts';
import type { Lesson } from '../lesson.ts';

const LINE = 'dns=0.012 tcp=0.030 tls=0.061 ttfb=0.244 total=0.289';
const FAR = 80;

export const lesson: Lesson = () => {
  const { phases, setUp, firstByte, withoutSetUp, total } = waterfallOf(LINE);
  const cold = waterfallOf(LINE, FAR);
  const reused = waterfallOf(LINE, FAR, true);
  return {
    figures: {
      ...phases,
      setUp,
      firstByte,
      withoutSetUp,
      total,
      far: FAR,
      coldTrips: cold.roundTrips,
      coldFloor: cold.floor,
      reusedFloor: reused.floor,
    },
    blocks: {
      guess: { prediction: 3 },
      lab: { element: 'latency-waterfall', attributes: { times: LINE } },
    },
    exercises: [
      { kind: 'curl-phases', seed: 1 },
      { kind: 'what-each-tool-reports', seed: 1 },
      { kind: 'round-trip-floor', seed: 1 },
    ],
  };
};
