// Tied data give many variants the same answer, which a learner could then pass on.
import type { Answer } from '../../engine/private.ts';

/** As a learner would type it, in all the fields. */
export const replyTo = (answers: Answer[]): string =>
  answers.map(({ right }) => (typeof right === 'number' ? right.toFixed(1) : right)).join();

/** How many variants one reply passes, if that is most of them. */
export function passedByOne(replies: string[]): number | undefined {
  const most = Math.max(...replies.map((reply) => replies.filter((other) => other === reply).length));
  return most > 1 && 2 * most > replies.length ? most : undefined;
}
