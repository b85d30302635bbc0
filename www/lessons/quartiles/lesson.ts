import { handOf, type Hand } from '../../src/engine/cards.ts';
import type { Lesson } from '../lesson.ts';

/** What the learner changes the slowest request to. */
const SLOWER = 900;

/** Figures named like `halvesQ1` and `nearestRange`. */
const byRule = ({ boxes }: Hand) =>
  Object.fromEntries(
    boxes.flatMap(({ rule, plot }) => {
      const name = rule.replace('-rank', '');
      return [
        [`${name}Q1`, plot.q1],
        [`${name}Q3`, plot.q3],
        [`${name}Range`, plot.interquartileRange],
      ] as const;
    }),
  );

export const lesson: Lesson = (lab) => {
  const hand = handOf('even');
  const { sorted, lengths } = hand;
  const [{ plot }] = hand.boxes;
  const [q1, median, q3] = hand.cuts;
  const [eight, nine] = [lab.fromValues(sorted), lab.fromValues(handOf('odd').sorted)];
  return {
    figures: {
      ...byRule(hand),
      sorted,
      slowest: sorted.at(-1),
      range: hand.range,
      firstLength: lengths[0],
      lastLength: lengths[3],
      q1At: q1.position,
      q1Lower: q1.lower,
      q1Upper: q1.upper,
      medianLower: median.lower,
      medianUpper: median.upper,
      median: median.value,
      q3Lower: q3.lower,
      q3Upper: q3.upper,
      reach: hand.fenceReach,
      lowFence: plot.lowFence,
      highFence: plot.highFence,
      lowWhisker: plot.lowWhisker,
      highWhisker: plot.highWhisker,
      exclusiveAt: eight.working(25, 'exclusive')?.position,
      nineByHalves: nine.percentile(25, 'halves'),
      nineAveraged: nine.percentile(25, 'averaged'),
      slower: SLOWER,
      p95: eight.percentile(95),
      slowerP95: lab.fromValues([...sorted.slice(0, -1), SLOWER]).percentile(95),
    },
    blocks: {
      guess: { prediction: 3 },
      cards: { element: 'latency-cards' },
      own: {
        element: 'latency-playground',
        attributes: { values: sorted.join(', '), charts: 'quartiles', sections: 'none' },
      },
    },
    exercises: [
      { kind: 'find-the-quartiles', seed: 1 },
      { kind: 'build-a-box', seed: 1 },
    ],
  };
};
