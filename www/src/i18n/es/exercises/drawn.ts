import type { Kinds } from '../../exercise-words.ts';

const pending = { title: '…', question: [], labels: {}, mistakes: {}, hint: '', solution: [] };

export const drawnKinds = {
  'shape-the-data': pending,
  'place-a-percentile': pending,
  'build-a-box': pending,
} satisfies Kinds;

/** Around the drawings. */
export const drawing = {};
