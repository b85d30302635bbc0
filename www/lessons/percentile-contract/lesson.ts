import { windows } from '../../src/engine/windows.ts';
import { EXAMPLE } from '../../src/widgets/windows/example.ts';
import type { Lesson } from '../lesson.ts';

const GATE = `# nearest-rank
def percentile(data, p):
    if not data:
        return None
    n = len(data)
    rank = (p * n + 99) // 100
    return sorted(data)[rank - 1]

tens = range(10, 201, 10)
assert percentile(tens, 95) == 190
assert percentile([], 95) is None
assert percentile([0], 95) == 0
twice = [9, 1, 1]
assert percentile(twice, 50) == 1

for n in (99, 100, 101):
    data = range(1, n + 1)
    print(n, percentile(data, 99))`;

const EDGE_COUNTS = [99, 100, 101];

export const lesson: Lesson = (lab) => {
  const steps = (count: number, step: number) =>
    lab.fromValues(Array.from({ length: count }, (_, index) => (index + 1) * step));
  const tens = steps(20, 10);
  const { a, b, average, merged, histogram, error } = windows(EXAMPLE.a, EXAMPLE.b, 2);
  return {
    figures: {
      rank50: tens.percentile(50, 'nearest-rank'),
      rank95: tens.percentile(95, 'nearest-rank'),
      rank99: tens.percentile(99, 'nearest-rank'),
      inclusive50: tens.percentile(50),
      inclusive95: tens.percentile(95),
      inclusive99: tens.percentile(99),
      a,
      b,
      average,
      merged,
      histogram,
      error,
    },
    blocks: {
      guess: { prediction: 1 },
      windows: { element: 'latency-windows', attributes: {} },
      gate: {
        python: GATE,
        prints: EDGE_COUNTS.map((n) => `${n} ${steps(n, 1).percentile(99, 'nearest-rank')}`).join('\n'),
      },
    },
    exercises: [
      { kind: 'find-the-flaw', seed: 0 },
      { kind: 'combine-windows', seed: 0 },
      { kind: 'timeout-is-not-zero', seed: 0 },
    ],
  };
};
