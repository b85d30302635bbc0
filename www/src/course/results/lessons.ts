// Where the course treats an exercise, and a mistake made in it.
import type { NamedLesson } from './names.ts';
import { names } from './page.ts';

/** Mistakes that one lesson explains, in whichever exercise they are made. */
const TREATED_IN: Record<string, string[]> = {
  'mean-vs-percentiles': ['gave-mean', 'gave-max', 'other-share'],
  'computing-percentiles': ['other-method', 'no-interpolation', 'wrong-index'],
  quartiles: ['school-convention'],
  'counted-data': [
    'counted-rows',
    'not-rounded-up',
    'row-too-early',
    'row-too-late',
    'own-count',
    'left-out-row',
    'stopped-at-position',
    'other-row',
    'merge-windows gave-position',
  ],
  'percentile-contract': ['subtracted-quantiles'],
  'response-time': ['wrong-unit'],
};

export const lessonOfKind = (kind: string): NamedLesson | undefined =>
  names.lessons.find(({ kinds }) => kinds.includes(kind));

export const lessonOfMistake = (kind: string, code: string): NamedLesson | undefined =>
  names.lessons.find(({ id }) => TREATED_IN[id]?.some((each) => each === code || each === `${kind} ${code}`)) ??
  lessonOfKind(kind);
