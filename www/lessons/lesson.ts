// What a lesson's lesson.ts gives the builder. docs/authoring.md explains it.
import type { Lab } from '../src/engine/api.ts';

/** In order. A mixed review closes each part. */
export const PARTS = {
  percentiles: [
    'mean-vs-percentiles',
    'computing-percentiles',
    'quartiles',
    'tail-signature',
    'counted-data',
    'within-the-target',
  ],
  'load-tests': [
    'percentile-contract',
    'response-time',
    'reading-a-load-test',
    'live-metrics',
    'measuring-an-endpoint',
  ],
};

export type PartId = keyof typeof PARTS;

export const LESSON_IDS = Object.values(PARTS).flat();

export type Figure = number | null | undefined | readonly number[];

export type Block =
  /** The right option, from 1. */
  | { prediction: number }
  | { element: string; attributes?: Record<string, string | number> }
  | { python: string; prints: string }
  /** Closed at first. It may end with another block. */
  | { folded: true; then?: Block }
  /** A box for the learner's own words, and then a model answer. */
  | { writing: true };

export interface PlannedExercise {
  kind: string;
  seed: number;
  /** The released kind whose place, and so whose ticks, this one takes. */
  succeeds?: string;
}

export interface LessonPlan {
  figures: Record<string, Figure>;
  blocks: Record<string, Block>;
  exercises: PlannedExercise[];
}

export type Lesson = (lab: Lab) => LessonPlan | Promise<LessonPlan>;
