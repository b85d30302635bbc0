// How often each variant of an exercise has been missed, wherever that was, and so whether it still counts.
import type { Question } from '../engine/private.ts';
import { ownDataMark } from './own-data-mark.ts';

/** After so many misses a variant is spent, and by the usual rules its solution shows. */
export const MOST_MISSES = 3;

/** They say only which way a figure was off. */
export const UNNAMED_MISTAKES = ['too-high', 'too-low'];

export interface MissedVariants {
  /** Whether it outlasts the page. */
  isLasting: boolean;
  get(variant: string): number | undefined;
  set(variant: string, misses: number): unknown;
}

const nameOf = (question: Question) => `${question.kind}:${question.seed}${ownDataMark(question)}`;

let memory: MissedVariants = Object.assign(new Map<string, number>(), { isLasting: false });

/** A page of the course remembers them for its learner. Any other forgets them with the page. */
export function rememberMissesIn(learner: MissedVariants): void {
  memory = learner;
}

export const areMissesLasting = (): boolean => memory.isLasting;

export const missesOf = (variant: Question, within = memory): number => within.get(nameOf(variant)) ?? 0;

export const isSpent = (variant: Question): boolean => missesOf(variant) >= MOST_MISSES;

/** The count never falls. */
export function noteMisses(variant: Question, misses: number): void {
  if (Math.min(misses, MOST_MISSES) > missesOf(variant)) memory.set(nameOf(variant), misses);
}
