// What a learner's tries come to. The learner's page and the instructor's both ask here, so they agree. Needs the engine.
import { markingOf, variantOf } from '../../engine/exercise.ts';
import { notationOf } from '../../engine/notation.ts';
import type { Marking } from '../../engine/private.ts';
import { isOutOfTries, spends } from '../../ui/exercise-rules.ts';
import { MOST_TRIES, type AssignedExercise, type Assignment, type KeptTry, type Work } from './format.ts';
import { seedsOf } from './seeds.ts';

export interface MarkedTry extends KeptTry {
  mistake: string | null;
  /** The mistake in each of the variant's answers. Those that are judged together have none of their own. */
  marks: Marking['marks'];
  /** Right, with a try left, on numbers that are the learner's and still counted. */
  earned: boolean;
  /** False if its numbers were drawn for somebody else. */
  isOwn: boolean;
}

export interface Standing extends AssignedExercise {
  tries: MarkedTry[];
  isSolved: boolean;
  /** Wrong answers, in every variant. */
  triesUsed: number;
  /** By seed. */
  variants: Map<number, { misses: number; isSpent: boolean }>;
}

function standingIn(exercise: AssignedExercise, assignment: Assignment, work: Work): Standing {
  const { rules } = assignment;
  const seeds = seedsOf(assignment, work, exercise);
  const standing: Standing = { ...exercise, tries: [], isSolved: false, triesUsed: 0, variants: new Map() };
  for (const each of work.tries.filter(({ slot }) => slot === exercise.slot).slice(0, MOST_TRIES)) {
    const question = { ...exercise.question, seed: each.seed };
    const { mistake = null, marks } = markingOf(question, each.replies, notationOf(each.notation));
    const before = standing.variants.get(each.seed) ?? { misses: 0, isSpent: false };
    const isOwn = seeds.includes(each.seed);
    const earned = !mistake && isOwn && !before.isSpent && !isOutOfTries(rules, standing.triesUsed);
    standing.tries.push({ ...each, mistake, marks, earned, isOwn });
    standing.isSolved ||= earned;
    if (!mistake) continue;
    const isChoiceMissed = variantOf(question).answers.some(({ measure }, at) => measure === 'choice' && marks[at]);
    const misses = before.misses + 1;
    standing.variants.set(each.seed, { misses, isSpent: before.isSpent || spends(rules, misses, isChoiceMissed) });
    standing.triesUsed += 1;
  }
  return standing;
}

/** `closed`: no answer can earn it any more. */
export const STAGES = ['solved', 'missed', 'untried', 'closed'] as const;
export type Stage = (typeof STAGES)[number];

export function stageOf({ isSolved, tries, triesUsed }: Standing, { rules }: Assignment): Stage {
  if (isSolved) return 'solved';
  if (isOutOfTries(rules, triesUsed) || tries.length >= MOST_TRIES) return 'closed';
  return tries.length > 0 ? 'missed' : 'untried';
}

export const isAtStake = (stage: Stage): boolean => stage === 'missed' || stage === 'untried';

/** One for each exercise, in order. Throws the engine's error for a kind, own data or a notation that it refuses. */
export const markWork = (assignment: Assignment, work: Work): Standing[] =>
  assignment.exercises.map((exercise) => standingIn(exercise, assignment, work));
