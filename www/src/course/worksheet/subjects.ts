// What a set is of: some of the course, or an instructor's activity.
import * as v from 'valibot';
import type { Question } from '../../engine/private.ts';
import { OWN_DATA } from '../../engine/question.ts';
import { fingerprint } from '../../ui/fingerprint.ts';
import { exercisesOf, titleOf, type Activity } from '../builder/activity.ts';
import { contentsOf, labelOf, type Label } from './code.ts';
import { EDITIONS, kindAndSeed, LATEST_EDITION } from './editions.ts';

const TEXT = v.optional(v.string());
const QUESTION = v.object({
  kind: v.string(),
  seed: v.number(),
  values: TEXT,
  percentile: TEXT,
  method: TEXT,
  target: TEXT,
});

/** As much of an activity as goes on paper. A set keeps it, since the draft goes on changing. */
export const PAPER_ACTIVITY = v.object({
  lang: v.string(),
  title: v.string(),
  introduction: v.string(),
  exercises: v.array(v.object({ question: QUESTION, note: v.string() })),
  /** Whether it has charts or widgets too, which are left out. */
  hasMore: v.boolean(),
});
export type PaperActivity = v.InferOutput<typeof PAPER_ACTIVITY>;

export interface Subject {
  /** `activity`, `course`, or the id of a part or a lesson. */
  id: string;
  label: Label;
  questions: Question[];
  activity?: PaperActivity;
}

/** The course's scopes count from the next. */
const ACTIVITY_SCOPE = 0;

export function onPaper(activity: Activity): PaperActivity {
  const exercises = exercisesOf(activity).map(({ question, item }) => ({ question, note: item.note }));
  const { lang, introduction, items } = activity;
  return { lang, title: titleOf(activity), introduction, exercises, hasMore: items.length > exercises.length };
}

function subject(id: string, edition: number, scope: number, questions: Question[]): Subject {
  const fields = questions.map((each) => [each.kind, each.seed, ...OWN_DATA.map((name) => each[name] ?? '')]);
  return { id, questions, label: { edition, scope, contents: contentsOf(fingerprint(JSON.stringify(fields))) } };
}

export function activitySubject(activity: PaperActivity): Subject {
  const questions = activity.exercises.map(({ question }) => question);
  return { ...subject('activity', LATEST_EDITION, ACTIVITY_SCOPE, questions), activity };
}

/** The whole course, and then each part followed by its lessons. None for an edition of a later release. */
export function courseSubjects(edition = LATEST_EDITION): Subject[] {
  const parts = Object.entries(EDITIONS[edition] ?? {});
  const scopes = parts.flatMap(([id, lessons]) => [
    [id, Object.values(lessons).flat()] as const,
    ...Object.entries(lessons),
  ]);
  const whole = ['course', parts.flatMap(([, lessons]) => Object.values(lessons).flat())] as const;
  return (parts.length ? [whole, ...scopes] : []).map(([id, exercises], index) =>
    subject(id, edition, ACTIVITY_SCOPE + 1 + index, exercises.map(kindAndSeed)),
  );
}

export const isOfActivity = (code: string): boolean => labelOf(code).scope === ACTIVITY_SCOPE;

export function isCodeFor(code: string, { label }: Subject): boolean {
  const { scope, contents } = labelOf(code);
  return scope === label.scope && contents === label.contents;
}

/** Undefined where the exercises that the code was made for are not at hand. */
export function subjectOf({ code, activity }: { code: string; activity?: PaperActivity }): Subject | undefined {
  const candidates = activity ? [activitySubject(activity)] : courseSubjects(labelOf(code).edition);
  return candidates.find((each) => isCodeFor(code, each));
}
