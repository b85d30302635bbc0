import { variantOf } from '../../src/engine/exercise.ts';
import { LIMITS } from '../../src/engine/measure/limits.ts';
import { bodyWeight } from '../../src/engine/size.ts';
import { EXAMPLE } from '../../src/widgets/size/example.ts';
import type { Lesson } from '../lesson.ts';

const FAST_SHARE = 0.9;

const probe = (attributes = {}) => ({ element: 'latency-probe', attributes: { ...attributes, 'data-guided': '' } });

/** The givens, steps and answers of an exercise at seed 0, which the lesson works through. */
function worked(kind: string): Record<string, number> {
  const { given, steps, answers } = variantOf({ kind, seed: 0 });
  const facts = [...given, ...steps, ...answers.map(({ name, right }) => [name, right] as const)];
  return Object.fromEntries(facts.flatMap(([name, fact]) => (typeof fact === 'number' ? [[name, fact]] : [])));
}

export const lesson: Lesson = (lab) => {
  const notesOf = (count: number) => lab.fromValues(new Float64Array(count)).report({ percentiles: [95] }).notes;
  let for95 = 1;
  while (notesOf(for95).some(({ code }) => code === 'few-samples')) for95 += 1;
  const { parts } = bodyWeight(new TextEncoder().encode(EXAMPLE));

  return {
    figures: {
      ...worked('benchmark-throughput'),
      ...worked('weigh-a-response'),
      fastShare: FAST_SHARE,
      missesTail: Math.round(100 * FAST_SHARE ** 10),
      mostRequests: LIMITS.requests,
      mostAtOnce: LIMITS.concurrency,
      for95,
      valuesShare: parts.find(({ name }) => name === 'values')?.share,
    },
    blocks: {
      guess: { prediction: 2 },
      samples: probe(),
      benchmark: probe({ mode: 'benchmark', url: 'practice:saturating', requests: 100, concurrency: 1 }),
      size: { element: 'latency-size' },
      compare: probe({ mode: 'compare' }),
    },
    exercises: [
      { kind: 'benchmark-capacity', seed: 1, succeeds: 'benchmark-throughput' },
      { kind: 'weigh-a-response', seed: 3 },
    ],
  };
};
