import { slowPages } from '../../src/engine/fan-out.ts';
import { attainment } from '../../src/engine/threshold.ts';
import { SUCCESSES } from '../../src/widgets/threshold/example.ts';
import type { Lesson } from '../lesson.ts';

const TEN = [8, 9, 10, 10, 11, 12, 12, 13, 14, 250];

const times = (count: number, ms: number) => Array<number>(count).fill(ms);

export const lesson: Lesson = (lab) => {
  const [ten, successes] = [lab.fromValues(TEN), lab.fromValues(SUCCESSES)];
  const ofTen = (ms: number) => attainment(ten, ms, 95)?.share.least;
  const withTimeouts = (count: number) => attainment(successes, 200, 95, count);
  const checkout = attainment(lab.fromValues([...times(1960, 280), ...times(10, 900)]), 300, 99, 30);
  return {
    figures: {
      ten: TEN,
      inclusive: ten.percentile(95, 'inclusive'),
      rank: ten.percentile(95, 'nearest-rank'),
      within12: ofTen(12),
      within100: ofTen(100),
      within150: ofTen(150),
      p95: withTimeouts(0)?.percentile,
      with4: withTimeouts(4)?.share.least,
      with5: withTimeouts(5)?.share.least,
      totalWith5: withTimeouts(5)?.total,
      budgetWith5: withTimeouts(5)?.budget,
      with6: withTimeouts(6)?.share.least,
      budget: withTimeouts(6)?.budget,
      pages10: slowPages(10, 1),
      pages100: slowPages(100, 1),
      pagesRare: slowPages(100, 0.1),
      checkoutP99: checkout?.percentile,
      checkoutShare: checkout?.share.least,
      checkoutBudget: checkout?.budget,
      checkoutMisses: checkout?.misses.least,
    },
    blocks: {
      guess: { prediction: 1 },
      curve: { element: 'latency-threshold', attributes: { target: 100 } },
      verdict: { prediction: 2 },
      timeouts: {
        element: 'latency-threshold',
        attributes: { values: SUCCESSES.join(', '), target: 200, lock: 'data' },
      },
      pages: { prediction: 2 },
      calls: { element: 'latency-fan-out', attributes: {} },
      sentence: { writing: true },
    },
    exercises: [
      { kind: 'share-within-target', seed: 1 },
      { kind: 'fan-out', seed: 1 },
    ],
  };
};
