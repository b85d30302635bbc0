// The mixed review that closes a part of the course.
import { escapeHtml, exerciseItem } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { exerciseElement, exerciseList } from './blocks.ts';
import type { WrittenLesson } from './lesson.ts';

/** Every exercise of these lessons, taking the lessons in turn, so that neighbours are about different things. */
function mixed(lessons: WrittenLesson[]) {
  const items = lessons.flatMap((lesson) =>
    lesson.plan.exercises.map((exercise, turn) => ({
      lesson,
      exercise,
      turn,
      slot: `${lesson.id}/${slotOf(exercise)}`,
    })),
  );
  return items.sort((a, b) => a.turn - b.turn);
}

/** The page's script chooses which of its slots count. */
export function reviewMeter(id: string, lessons: WrittenLesson[]): string {
  const slots = mixed(lessons).map(({ slot }) => slot);
  return `<span class="meter" data-lesson="${id}" data-review="${slots.join(' ')}"></span>`;
}

export function reviewBody(lessons: WrittenLesson[], language: Language): string {
  const { review } = COURSE_WORDS[language].value;
  const items = mixed(lessons).map(({ lesson, exercise, slot }) => {
    const origin = `<p class="returns" hidden>${review.returns} <a href="${lesson.id}.html">${escapeHtml(lesson.prose.title)}</a></p>`;
    return exerciseItem(slot, origin + exerciseElement(exercise), language, { isHidden: true });
  });
  return `<p>${review.introduction}</p>\n${exerciseList(items, language)}`;
}
