// The file that a learner hands in. It holds answers and no marks: whoever reads it marks them with `marking.ts`.
// `names.ts` says when two names are one, and `seeds.ts` which numbers are a learner's.
import * as v from 'valibot';
import type { Question } from '../../engine/private.ts';
import { RULES, USUAL_RULES, type Rules } from '../../ui/exercise-rules.ts';
import { fingerprint } from '../../ui/fingerprint.ts';
import { exercisesOf, MOST_ITEMS, titleOf, type Activity } from '../builder/activity.ts';

const FORMAT = 'latency-lab-hand-in';
const VERSION = 1;

/** In one exercise. Later ones are practice, and are not kept. */
export const MOST_TRIES = 100;
/** In bytes. A real file has a few thousand. */
export const LARGEST_HAND_IN = 5e6;

export interface AssignedExercise {
  slot: string;
  /** With the author's seed. */
  question: Question;
}

/** All that decides what a learner is asked, and how it is marked. */
export interface Assignment {
  title: string;
  lang: string;
  hasOwnVariants: boolean;
  rules: Rules;
  exercises: AssignedExercise[];
}

const SEED = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

const TRY = v.object({
  slot: v.string(),
  seed: SEED,
  /** As typed, in `notation`, which is a BCP 47 tag. */
  replies: v.record(v.string(), v.string()),
  notation: v.string(),
  /** Milliseconds since 1970, which put the tries of two devices in order. */
  at: v.optional(v.number()),
});
export type KeptTry = v.InferOutput<typeof TRY>;

export const WORK = v.object({
  name: v.string(),
  /** The name that the numbers were drawn for, if it was corrected afterwards. The instructor should see it. */
  drawnFor: v.optional(v.string()),
  /** In the order in which they were made. */
  tries: v.array(TRY),
});
export type Work = v.InferOutput<typeof WORK>;

export interface HandIn extends Work {
  assignment: Assignment;
  /** ISO 8601, by the learner's clock. */
  savedAt: string;
}

const TEXT = v.optional(v.string());

/** A list of own data is written once, and each question on it has its place in `lists`. */
export const PACKED_ASSIGNMENT = v.object({
  title: v.string(),
  lang: v.string(),
  hasOwnVariants: v.boolean(),
  rules: RULES,
  exercises: v.array(
    v.object({
      slot: v.string(),
      kind: v.string(),
      seed: SEED,
      list: v.optional(v.number()),
      percentile: TEXT,
      method: TEXT,
      target: TEXT,
    }),
  ),
  lists: v.array(v.string()),
});
type PackedAssignment = v.InferOutput<typeof PACKED_ASSIGNMENT>;

const CONTENT = v.object({
  ...WORK.entries,
  savedAt: v.string(),
  assignment: PACKED_ASSIGNMENT,
});

export function packed({ title, lang, hasOwnVariants, rules, exercises }: Assignment): PackedAssignment {
  const lists = [...new Set(exercises.flatMap(({ question }) => question.values ?? []))];
  const rows = exercises.map(({ slot, question: { values, ...rest } }) => ({
    slot,
    ...rest,
    ...(values && { list: lists.indexOf(values) }),
  }));
  return { title, lang, hasOwnVariants, rules, exercises: rows, lists };
}

export const unpacked = ({ exercises, lists, ...rest }: PackedAssignment): Assignment => ({
  ...rest,
  exercises: exercises.map(({ slot, list, ...question }) => ({
    slot,
    question: list === undefined ? question : { ...question, values: lists[list] },
  })),
});

export const assignmentOf = (activity: Activity): Assignment => ({
  title: titleOf(activity),
  lang: activity.lang,
  hasOwnVariants: activity.hasOwnVariants,
  rules: { ...USUAL_RULES, ...activity.rules },
  exercises: exercisesOf(activity).map(({ slot, question }) => ({ slot, question })),
});

const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Of the content alone, so a program that lays the JSON out afresh does no harm. */
const digest = (content: unknown) => fingerprint(JSON.stringify(content, inKeyOrder)).toString(16).padStart(8, '0');

const ids = new WeakMap<Assignment, string>();

/** The language is no part of it, nor are the instructor's notes and charts, so those can be corrected. */
export function assignmentId(assignment: Assignment): string {
  const id = ids.get(assignment) ?? digest({ ...packed(assignment), lang: undefined });
  ids.set(assignment, id);
  return id;
}

/** The checksum shows damage and casual editing. It is no signature: anyone can work it out. */
export function writeHandIn({ name, drawnFor, savedAt, assignment, tries }: HandIn): string {
  const content = { name, drawnFor, savedAt, assignment: packed(assignment), tries };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...content, checksum: digest(content) })}\n`;
}

export type HandInFault = 'not-a-hand-in' | 'damaged' | 'newer';

/** How a file that was cut short begins. */
const OPENING = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`);

export function readHandIn(text: string): { handIn: HandIn; fault?: never } | { handIn?: never; fault: HandInFault } {
  try {
    // Trimming drops a byte order mark too.
    const { format, version, checksum, ...content } = JSON.parse(text.trim()) as Record<string, unknown>;
    if (format !== FORMAT) return { fault: 'not-a-hand-in' };
    if (typeof version === 'number' && version > VERSION) return { fault: 'newer' };
    if (version !== VERSION || checksum !== digest(content) || !v.is(CONTENT, content)) return { fault: 'damaged' };
    const { assignment, ...rest } = v.parse(CONTENT, content);
    const slots = new Set(assignment.exercises.map(({ slot }) => slot));
    const isWhole =
      Number.isFinite(Date.parse(rest.savedAt)) &&
      slots.size > 0 &&
      slots.size <= MOST_ITEMS &&
      slots.size === assignment.exercises.length &&
      assignment.exercises.every(({ list }) => list === undefined || list in assignment.lists) &&
      rest.tries.every(({ slot }) => slots.has(slot));
    return isWhole ? { handIn: { ...rest, assignment: unpacked(assignment) } } : { fault: 'damaged' };
  } catch {
    return { fault: OPENING.test(text) ? 'damaged' : 'not-a-hand-in' };
  }
}
