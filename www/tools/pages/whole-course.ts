// The whole course as one page, for the package that gives one grade. src/course/scorm/views.ts turns its pages.
import { PARTS, type PartId } from '../../lessons/lesson.ts';
import { escapeHtml, meter } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { glossaryList } from './glossary.ts';
import { lessonHeading, lessonLength, type WrittenLesson } from './lesson.ts';
import { dataElement } from './markdown.ts';

const meterOf = (lessons: WrittenLesson[]) =>
  meter(
    'course',
    lessons.flatMap(({ id, plan }) => plan.exercises.map((exercise) => `${id}/${slotOf(exercise)}`)),
  );

/** Names that another lesson may have too get the lesson's before them, and each widget waits in a template. */
const amongOthers = ({ id, prose }: WrittenLesson) =>
  prose.body
    .replace(/<h2 id="|<li data-slot="|<input type="radio" name="/g, `$&${id}/`)
    .replace(/<(latency-[a-z-]+)[^>]*><\/\1>/g, '<template>$&</template>');

function contents(lessons: WrittenLesson[], language: Language): string {
  const words = COURSE_WORDS[language].value;
  const item = (lesson: WrittenLesson) =>
    `<li><span class="mark" aria-hidden="true">${dataElement(String(lessons.indexOf(lesson) + 1), language)}</span>
<a href="#${lesson.id}">${escapeHtml(lesson.prose.title)}</a>
<div class="controls"><span class="eyebrow">${lessonLength(lesson, language)}</span>${meterOf([lesson])}</div></li>`;
  const part = (id: PartId) => {
    const items = lessons.filter((lesson) => PARTS[id].includes(lesson.id)).map(item);
    return `<h2>${words.parts[id]}</h2>\n<ol class="lessons">${items.join('\n')}</ol>`;
  };
  return `<h1>${words.title}</h1>
<p class="question">${words.lms.oneGrade}</p>
${(Object.keys(PARTS) as PartId[]).map(part).join('\n')}
<p><a href="#glossary">${words.glossary}</a></p>`;
}

export function wholeCourse(lessons: WrittenLesson[], language: Language): { meter: string; main: string } {
  const words = COURSE_WORDS[language].value;
  const toContents = (label: string) => `<a href="#contents">${label}</a>`;
  const link = (label: string, to?: WrittenLesson) =>
    to
      ? `<a href="#${to.id}"><span class="eyebrow">${label}</span> ${escapeHtml(to.prose.title)}</a>`
      : toContents(words.allLessons);
  // A page may have many of these while all but one are hidden, and a lesson's layout goes by its `main`.
  const view = (name: string, html: string) => `</main>\n<main data-view="${name}" hidden>\n${html}`;
  const lessonView = (lesson: WrittenLesson, index: number) =>
    view(
      lesson.id,
      `${lessonHeading(lesson, lessons, language)}
${amongOthers(lesson)}
<p>${meterOf([lesson])}</p>
<nav class="turn" aria-label="${words.title}">${link(words.previous, lessons[index - 1])}${link(words.next, lessons[index + 1])}</nav>`,
    );
  const glossary = `<h1>${words.glossary}</h1>\n<p><a href="#back">${words.lms.back}</a></p>\n${glossaryList(language)}`;
  return {
    meter: meterOf(lessons) + toContents(words.lms.contents),
    main: [contents(lessons, language), ...lessons.map(lessonView), view('glossary', glossary)].join('\n'),
  };
}
