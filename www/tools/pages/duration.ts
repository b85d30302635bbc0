// How long a lesson takes a first-year student. It is reckoned from what the lesson holds, not timed with learners.
import type { Block, LessonPlan } from '../../lessons/lesson.ts';

/** Careful reading of a technical text. */
const WORDS_A_MINUTE = 130;
const MINUTES = { prediction: 1, element: 5, python: 2, writing: 4, folded: 0 };
const MINUTES_AN_EXERCISE = 4;
const ROUNDED_TO = 5;

const minutesOf = (block: Block) =>
  Object.entries(MINUTES).reduce((sum, [kind, minutes]) => sum + (kind in block ? minutes : 0), 0);

/** `english` is the Markdown, so that every language gives the same estimate. */
export function estimatedMinutes(english: string, { blocks, exercises }: LessonPlan): number {
  const reading = (english.match(/[\p{L}\d]\S*/gu)?.length ?? 0) / WORDS_A_MINUTE;
  const doing = Object.values(blocks).reduce((sum, block) => sum + minutesOf(block), 0);
  return ROUNDED_TO * Math.ceil((reading + doing + MINUTES_AN_EXERCISE * exercises.length) / ROUNDED_TO);
}
