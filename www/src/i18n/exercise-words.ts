// The shape of an exercise's words. docs/exercises.md explains the {placeholders} and `backticks` in them.
import type { ExerciseKind, Fact } from '../engine/private.ts';
import type { Locale } from './locale.ts';

/** A variant's givens, steps and right answers, by name. */
export type Facts = Record<string, Fact>;

/** Rows of cells. The first row and the first column are headings. */
export type Table = readonly (readonly string[])[];

/** Paragraphs and tables. One that is false is left out. */
export type Lines = readonly (string | false | Table)[];

export interface KindWords {
  title: string;
  question: Lines;
  /** By answer. The unit is added. */
  labels: Record<string, string>;
  /** By option. */
  choices?: Record<string, string>;
  /** By code. */
  mistakes: Record<string, string>;
  hint: string;
  solution: Lines;
}

/** A function where the words depend on the variant. */
export type AllKinds = Record<ExerciseKind, KindWords | ((facts: Facts) => KindWords)>;

export type Kinds = Partial<AllKinds>;

/** A few words for an instructor's report, where the learner's feedback would be too long. */
export const mistakeName = (code: string, { exerciseWords: { mistakeNames } }: Locale): string =>
  mistakeNames[code as keyof typeof mistakeNames];

/** Options that are code or bare figures, and so the same in every language. */
export const CALL_CHOICES = {
  inclusive: '`quantiles(data, n=100, method="inclusive")[{index plain}]`',
  'index-p': '`quantiles(data, n=100, method="inclusive")[{p plain}]`',
  default: '`quantiles(data, n=100)[{index plain}]`',
  quartiles: '`quantiles(data, method="inclusive")[{index plain}]`',
};

export const FIGURE_CHOICES = { mean: '{mean}', p50: '{p50}', p90: '{p90}', p95: '{p95}', p99: '{p99}', max: '{max}' };

/** The settings of `deliver-batches`, as code. */
export const SHIPPER_SETTINGS = '`maxPending = {maxPending plain}\nmaxCpuPercent = {maxCpu plain}`';
