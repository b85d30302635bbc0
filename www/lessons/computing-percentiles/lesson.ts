import type { Run } from '../../src/engine/api.ts';
import { PLAIN } from '../../src/engine/numbers.ts';
import { presetRun, type Method } from '../../src/engine/private.ts';
import type { Lesson } from '../lesson.ts';

const NAMES = { inclusive: 'inclusive', exclusive: 'exclusive', nearest: 'nearest-rank' } as const;

/** Figures named like `inclusive95` and `nearest50`. */
const byMethod = (run: Run) =>
  Object.fromEntries(
    Object.entries(NAMES).flatMap(([name, method]) =>
      [50, 75, 90, 95, 96, 99].map((p) => [`${name}${p}`, run.percentile(p, method)] as const),
    ),
  );

export const lesson: Lesson = (lab) => {
  const ten = presetRun('ten-values');
  const values = [...ten.values()];
  const steps = (method: Method, p = 90) => ten.working(p, method)!;
  const pastEnd = steps('exclusive', 95);
  const beforeStart = lab.fromValues([1, 100]).working(1, 'exclusive')!;
  const printed = (p: number, decimals: number, method: Method = 'inclusive') =>
    PLAIN.rounded(steps(method, p).value, decimals);
  const quartiles = (method: Method) => [25, 50, 75].map((p) => printed(p, 1, method)).join(' ');
  // Lines of Python stay within 36 characters, which a phone shows whole.
  const opening = `from statistics import quantiles

data = [${values.slice(0, 5).join(', ')},
        ${values.slice(5).join(', ')}]`;
  return {
    figures: {
      ...byMethod(ten),
      values,
      f: steps('inclusive').fraction,
      ninth: steps('inclusive').lower.value,
      max: steps('inclusive').upper.value,
      nearestAt: steps('nearest-rank').lower.rank,
      inclusiveAt: steps('inclusive').position,
      inclusivePart: steps('inclusive').weight,
      exclusiveAt: steps('exclusive').position,
      exclusivePart: steps('exclusive').weight,
      pastEndF: pastEnd.fraction,
      pastEndAt: pastEnd.position,
      pastEndPart: pastEnd.weight,
      beforeStartAt: beforeStart.position,
      beforeStartPart: -beforeStart.weight,
      negative: beforeStart.value,
    },
    blocks: {
      guess: { prediction: 3 },
      lab: {
        element: 'latency-playground',
        attributes: { preset: 'ten-values', charts: 'mean-vs-p95', sections: 'method-switch, words, work' },
      },
      index: {
        python: `${opening}
cuts = quantiles(
    data, n=100, method="inclusive")
default = quantiles(data, n=100)

print(len(cuts))
print(f"{cuts[94]:.2f}")     # p95
print(f"{cuts[95]:.2f}")     # p96
print(f"{default[95]:.2f}")  # p96`,
        prints: ['99', printed(95, 2), printed(96, 2), printed(96, 2, 'exclusive')].join('\n'),
      },
      helper: {
        python: `${opening}

def percentile(data, p):
    if p not in range(1, 100):
        raise ValueError(p)
    cuts = quantiles(data, n=100,
        method="inclusive")
    return cuts[p - 1]

for p in (50, 95, 99):
    value = percentile(data, p)
    print(f"p{p} {value:.2f}")`,
        prints: [50, 95, 99].map((p) => `p${p} ${printed(p, 2)}`).join('\n'),
      },
      quartiles: {
        folded: true,
        then: {
          python: `${opening}

for m in ("inclusive", "exclusive"):
    q = quantiles(
        data, n=4, method=m)
    print(*(f"{x:.1f}" for x in q))`,
          prints: `${quartiles('inclusive')}\n${quartiles('exclusive')}`,
        },
      },
    },
    exercises: [
      ...[0, 1, 2].map((seed) => ({ kind: 'percentile-by-hand', seed })),
      { kind: 'which-call', seed: 0 },
      { kind: 'place-a-percentile', seed: 1 },
    ],
  };
};
