import { draw } from '../../src/engine/sampling.ts';
import type { Lesson } from '../lesson.ts';

const times = (count: number, ms: number) => Array<number>(count).fill(ms);

export const lesson: Lesson = (lab) => {
  /** Samples whose p50, p90, p95 and p99 are the four given. */
  const shaped = (p50: number, p90: number, p95: number, p99: number) =>
    lab.fromValues([...times(60, p50), ...times(32, p90), ...times(5, p95), ...times(3, p99)]).tail();
  const fewestFor = (isEnough: (run: ReturnType<typeof lab.fromValues>) => boolean) => {
    let count = 1;
    while (!isEnough(lab.fromValues(times(count, 1)))) count += 1;
    return count;
  };
  const oneSided = (p: number) =>
    fewestFor((run) => !run.report({ percentiles: [p] }).notes.some(({ code }) => code === 'few-samples'));
  const twoSided = (p: number) => fewestFor((run) => run.interval(p).high !== null);

  const long = shaped(12, 39, 183, 240);
  const groups = [...times(60, 100), ...times(40, 390)];
  const cliff = Array.from({ length: 8 }, (_, index) => draw(2000, index + 1, 95).value);
  return {
    figures: {
      jump: long?.biggestJump?.ratio,
      p99Rule: long?.rule.p99OverMedian,
      maxRule: long?.rule.maxOverMedian,
      // From p90 on the figures are equal, so this jump is p99 over p50 too.
      groupsRatio: lab.fromValues(groups).tail()?.biggestJump?.ratio,
      early: lab.fromValues([...times(850, 10), ...times(150, 1000)]).percentile(90),
      late: lab.fromValues([...times(995, 10), ...times(5, 30_000)]).percentile(99),
      for95: oneSided(95),
      for99: oneSided(99),
      both95: twoSided(95),
      both99: twoSided(99),
      truth: draw(10, 1, 99).truth,
      cliffLow: Math.min(...cliff),
      cliffHigh: Math.max(...cliff),
    },
    blocks: {
      guess: { prediction: 2 },
      shapes: {
        element: 'latency-playground',
        attributes: { preset: 'long-tail', target: '50', charts: 'tail-signature', sections: 'none' },
      },
      groups: { element: 'latency-chart', attributes: { values: groups.join(', '), chart: 'tail-signature' } },
      settle: { prediction: 1 },
      sampling: { element: 'latency-sampling', attributes: {} },
      binomial: {
        folded: true,
        then: {
          python: [
            'from math import ceil, log',
            '',
            'for f in (0.95, 0.99):',
            '    print(ceil(log(0.05) / log(f)))',
          ].join('\n'),
          prints: `${oneSided(95)}\n${oneSided(99)}`,
        },
      },
    },
    exercises: [
      { kind: 'read-signatures', seed: 0, succeeds: 'classify-signature' },
      { kind: 'supported-percentile', seed: 0, succeeds: 'enough-samples' },
      { kind: 'shape-the-data', seed: 1 },
    ],
  };
};
