import { countedClasses } from '../../src/engine/classes.ts';
import { FIRST_EDGES, FIRST_TARGET } from '../../src/widgets/classes/start.ts';
import type { Lesson } from '../lesson.ts';

const FREQUENCIES = [
  [20, 14],
  [30, 15],
  [40, 6],
  [80, 4],
  [250, 1],
] as const;

/** The figures `name1`, `name2`... of a table's column. */
const column = (name: string, values: readonly number[]) =>
  Object.fromEntries(values.map((value, row) => [`${name}${row + 1}`, value]));

export const lesson: Lesson = async (lab) => {
  const values = FREQUENCIES.flatMap(([ms, count]) => Array<number>(count).fill(ms));
  const { byClass, byValue, exposition } = countedClasses('long-tail', FIRST_EDGES['long-tail']);
  const { n, position, bucket, before, width, value } = byClass.estimate;
  const withB = (example: keyof typeof FIRST_EDGES, b: number) =>
    countedClasses(example, [FIRST_EDGES[example][0], b]).byClass.estimate.value;
  const buckets = await lab.read(exposition);
  const estimated = (p: number) => buckets.report({ percentiles: [p] }).percentiles[p];
  return {
    figures: {
      ...column(
        'value',
        FREQUENCIES.map(([ms]) => ms),
      ),
      ...column(
        'times',
        FREQUENCIES.map(([, count]) => count),
      ),
      ...column(
        'atMost',
        FREQUENCIES.map(([ms]) => values.lastIndexOf(ms) + 1),
      ),
      tableP95: lab.fromValues(values).percentile(95, 'nearest-rank'),
      ...column(
        'count',
        byClass.rows.map((row) => row.bucket.count),
      ),
      ...column(
        'upto',
        byClass.rows.map((row) => row.upto),
      ),
      n,
      position,
      low: bucket.low,
      high: bucket.high,
      before,
      width,
      estimate: value,
      truth: byValue.estimate.value,
      target: FIRST_TARGET,
      narrower: withB('long-tail', 400),
      alike: withB('all-alike', FIRST_EDGES['all-alike'][1]),
      alikeOnEdge: withB('all-alike', 220),
      alikePastEdge: withB('all-alike', 210),
      // The percentiles whose positions are halfway through the class, and f × (n + 1).
      midpoint: estimated((100 * (before + bucket.count / 2)) / n),
      plusOne: estimated((95 * (n + 1)) / n),
    },
    blocks: {
      guess: { prediction: 3 },
      classes: { element: 'latency-classes' },
      own: {
        element: 'latency-playground',
        attributes: { values: exposition, method: 'nearest-rank', charts: 'mean-vs-p95', sections: 'work' },
      },
    },
    exercises: [
      { kind: 'counted-percentile', seed: 1 },
      { kind: 'grouped-percentile', seed: 1 },
    ],
  };
};
