// What a lesson keeps in `cmi.suspend_data`. It has no quotes or backslashes, which some systems escape twice.
import { fingerprint } from '../../ui/fingerprint.ts';
import { MOST_MISSES } from '../../ui/missed-variants.ts';

const LONGEST = 4096;
const HEAD = /^v2,(\w+),((?:[\w-]{3})*)$/;
const ENTRY = /^([^,]+),(\d{1,10}),([01])(?:,(\d),(\d{1,2}))?$/;
const MOST_TRIES = 99;

export interface SlotState {
  /** The variant on screen, and how often it has been missed. */
  seed: number;
  misses: number;
  /** Wrong answers, in every variant. */
  tries: number;
  isSolved: boolean;
}

export type Slots = Map<string, SlotState>;

export interface Suspended {
  /** Names this attempt at this lesson, and draws its numbers. Empty before its first launch. */
  attempt: string;
  /** Three characters for each of the LMS's interactions, which cannot themselves be read. */
  tags: string[];
  slots: Slots;
}

/** The name of an attempt whose suspend data gives none. */
export const attemptNamedAfter = (text: string): string => fingerprint(text).toString(36);

/** The last slots are left out if they do not fit. Those of a page always do. */
export function writeSuspendData({ attempt, tags, slots }: Suspended): string {
  let text = `v2,${attempt},${tags.join('')}`;
  for (const [slot, { seed, isSolved, misses, tries }] of slots) {
    const entry = `|${slot},${seed},${Number(isSolved)},${Math.min(misses, 9)},${Math.min(tries, MOST_TRIES)}`;
    // One character is left for `nearValue`.
    if (text.length + entry.length < LONGEST) text += entry;
  }
  return text;
}

/** Undefined for text that is damaged, or in a format that this release does not know. */
export function readSuspendData(text: string): Suspended | undefined {
  const [head = '', ...entries] = text.trim().split('|');
  const slots: Slots = new Map();
  for (const entry of entries) {
    const [, slot, seed, solved, misses = 0, tries = 0] = ENTRY.exec(entry) ?? [];
    if (!slot || Number(seed) >= 2 ** 32) return undefined;
    slots.set(slot, { seed: Number(seed), misses: Number(misses), tries: Number(tries), isSolved: solved === '1' });
  }
  if (!text.trim()) return { attempt: '', tags: [], slots };
  if (head === 'v1') return { attempt: attemptNamedAfter(text), tags: [], slots };
  const [, attempt, tags = ''] = HEAD.exec(head) ?? [];
  return attempt ? { attempt, tags: tags.match(/.../g) ?? [], slots } : undefined;
}

/** All that either knows. Of two variants it takes the one with more tries behind it, or else the first. */
export function joined(first: SlotState | undefined, second: SlotState): SlotState {
  if (!first) return second;
  const { seed } = second.tries > first.tries ? second : first;
  return {
    seed,
    misses: Math.max(...[first, second].map((each) => (each.seed === seed ? each.misses : 0))),
    tries: Math.max(first.tries, second.tries),
    isSolved: first.isSolved || second.isSolved,
  };
}

/** The answers that led from `before` to `held`, as if they had been given after all that the LMS has `now`. */
export function replayed(
  { before, held, now }: Record<'before' | 'held' | 'now', SlotState>,
  isOutOfTries: (tries: number) => boolean,
): SlotState {
  const tries = held.tries + Math.max(0, now.tries - before.tries);
  const isTooLate = isOutOfTries(tries) || (now.seed === held.seed && now.misses >= MOST_MISSES);
  return { ...held, tries, isSolved: before.isSolved || (held.isSolved && !isTooLate) };
}
