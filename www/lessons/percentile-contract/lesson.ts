import { windows } from '../../src/engine/windows.ts';
import { EXAMPLE } from '../../src/widgets/windows/example.ts';
import type { Lesson } from '../lesson.ts';

const GATE = `from math import inf, nan

# nearest-rank
def percentile(data, p):
    if p not in range(1, 101):
        raise ValueError(p)
    for ms in data:
        # NaN fails this test too
        if not 0 <= ms < inf:
            raise ValueError(ms)
    if not data:
        return None
    n = len(data)
    rank = (int(p) * n + 99) // 100
    return sorted(data)[rank - 1]

def refuses(data, p):
    try:
        percentile(data, p)
    except ValueError:
        return True
    return False

tens = range(10, 201, 10)
assert percentile(tens, 95) == 190
assert percentile([], 95) is None
assert percentile([0], 95) == 0
twice = [9, 1, 1]
assert percentile(twice, 50) == 1
assert refuses(tens, 0)
for bad in (-1, nan, inf):
    assert refuses([5, bad], 50)

for n in (99, 100, 101):
    data = range(1, n + 1)
    print(n, percentile(data, 99))`;

const EDGE_COUNTS = [99, 100, 101];
const LIMIT_MS = 150;

export const lesson: Lesson = (lab) => {
  const steps = (count: number, step: number) =>
    lab.fromValues(Array.from({ length: count }, (_, index) => (index + 1) * step));
  const tens = steps(20, 10);
  const values = [...tens.values()];
  const inTime = values.filter((ms) => ms <= LIMIT_MS);
  const { a, b, average, merged, histogram, error } = windows(EXAMPLE.a, EXAMPLE.b, 2);
  return {
    figures: {
      rank50: tens.percentile(50, 'nearest-rank'),
      rank95: tens.percentile(95, 'nearest-rank'),
      rank99: tens.percentile(99, 'nearest-rank'),
      inclusive50: tens.percentile(50),
      inclusive95: tens.percentile(95),
      inclusive99: tens.percentile(99),
      limit: LIMIT_MS,
      timedOut: values.length - inTime.length,
      flattered: lab.fromValues(inTime).percentile(95, 'nearest-rank'),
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
      detective: { element: 'latency-detective', attributes: { values: values.join(', '), percentile: 99 } },
      gate: {
        python: GATE,
        prints: EDGE_COUNTS.map((n) => `${n} ${steps(n, 1).percentile(99, 'nearest-rank')}`).join('\n'),
      },
    },
    exercises: [
      { kind: 'review-reports', seed: 0, succeeds: 'find-the-flaw' },
      { kind: 'merge-windows', seed: 0, succeeds: 'combine-windows' },
      { kind: 'timeout-is-not-zero', seed: 0 },
    ],
  };
};
