// What a lesson shows of itself, on its own page, on the index and in a package.
import type { LessonPlan } from '../../lessons/lesson.ts';
import { escapeHtml, meter } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { dataElement } from './markdown.ts';
import type { Prose } from './prose.ts';

export interface WrittenLesson {
  id: string;
  plan: LessonPlan;
  prose: Prose;
  minutes: number;
}

export const lessonMeter = ({ id, plan }: WrittenLesson): string => meter(id, plan.exercises.map(slotOf));

export const lessonLength = ({ minutes }: WrittenLesson, language: Language): string =>
  COURSE_WORDS[language].value.minutes(dataElement(String(minutes), language));

export function lessonHeading(lesson: WrittenLesson, all: WrittenLesson[], language: Language): string {
  const words = COURSE_WORDS[language].value;
  const counted = (count: number) => dataElement(String(count), language);
  // Beside Arabic digits, a middle dot would read as a zero.
  return `<p class="eyebrow">${words.lessonOf(counted(all.indexOf(lesson) + 1), counted(all.length))} | ${lessonLength(lesson, language)}</p>
<h1>${escapeHtml(lesson.prose.title)}</h1>
<p class="question">${lesson.prose.question}</p>
<div class="goals"><p class="eyebrow">${words.goals}</p>${lesson.prose.goals}</div>`;
}
