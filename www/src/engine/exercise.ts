import {
  drawVariant,
  exerciseKinds as kinds,
  exercisePool,
  exerciseSteps,
  fieldOfMeasure,
  markReplies,
  type Answer,
  type Notation,
  type Question,
} from '../../generated/bindings.js';
import type { Exercise, Run } from './api.ts';
import { latencyError } from './errors.ts';
import { notationOf } from './notation.ts';
import { handleOf } from './run.ts';
import { call } from './wasm.ts';

export const exerciseKinds = () => call(kinds);

/** The bindings would quietly wrap or round any other number. */
export function checkedSeed(seed: number, text = String(seed)): number {
  if (seed !== seed >>> 0) throw latencyError({ code: 'bad-option', text });
  return seed;
}

/** With its answers and solution, which the public `Exercise` keeps to itself. */
export const variantOf = (question: Question) =>
  call(() => drawVariant({ ...question, kind: String(question.kind), seed: checkedSeed(question.seed) }));

/** How a reply is read. Null for a choice. */
export const fieldOf = ({ measure }: Answer) => call(() => fieldOfMeasure(measure));

export const markingOf = (question: Question, replies: Record<string, string>, { decimal }: Notation) =>
  call(() => markReplies(question, replies, decimal === ','));

/** Null for a variant that has no steps. */
export const stepsOf = (question: Question, replies: Record<string, string>, { decimal }: Notation) =>
  call(() => exerciseSteps(question, replies, decimal === ','));

/** What an exercise keeps of a run, as its attribute `values`. */
export const poolOf = (run: Run) => call(() => exercisePool(handleOf(run)));

export const exercise = (kind: string, seed = 0): Exercise => ({
  given: Object.fromEntries(variantOf({ kind, seed }).given),
  grade(answers, { locale = 'en' } = {}) {
    const mistake = markingOf({ kind, seed }, answers, notationOf(locale)).mistake ?? null;
    return { correct: !mistake, mistake };
  },
});
