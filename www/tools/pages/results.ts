// The page on which an instructor drops a class's hand-ins.
import { escapeHtml } from '../../src/course/markup.ts';
import { COURSE_STYLES } from '../../src/course/page-needs.ts';
import type { Names } from '../../src/course/results/names.ts';
import { RESULTS_WORDS } from '../../src/course/results/words.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import type { WrittenLesson } from './lesson.ts';

function namesIn(written: WrittenLesson[], kinds: Names['kinds']): Names {
  const lessons = written.map(({ id, plan, prose }) => ({
    id,
    title: prose.title,
    kinds: [...new Set(plan.exercises.flatMap(({ kind, succeeds = kind }) => [kind, succeeds]))],
  }));
  const stray = Object.keys(kinds).find((kind) => !lessons.some((lesson) => lesson.kinds.includes(kind)));
  if (stray) throw new Error(`No lesson treats ${stray}, so the class's results could not link to one`);
  return { lessons, kinds };
}

/** `kinds` holds the title of each. */
export function resultsPage(lessons: WrittenLesson[], kinds: Names['kinds'], language: Language): Page {
  const { title, introduction, formative } = RESULTS_WORDS[language].value;
  const { guideLink, needsScripts } = COURSE_WORDS[language].value;
  const main = `<h1>${title}</h1>
<p class="question">${introduction} <a href="instructors.html">${guideLink}</a></p>
<p class="formative"><b>${formative.title}</b> ${formative.why} ${formative.instead}
<a class="on-screen" href="builder.html">${formative.link}</a></p>
<noscript><p>${needsScripts}</p></noscript>
<div class="results" data-names="${escapeHtml(JSON.stringify(namesIn(lessons, kinds)))}"></div>`;
  const words = [
    'course/results/words.ts',
    ...['results', 'widgets', 'exercises/index'].map((name) => `i18n/${language}/${name}.ts`),
  ];
  const needs: Page['needs'] = {
    styles: [...COURSE_STYLES, 'course/results/results.css'],
    scripts: ['course/results/start.ts', 'course/results/index.ts', ...words],
    forWidgets: [],
  };
  return { name: 'results', title, main, needs };
}
