// The instructors' guide.
import { readFileSync } from 'node:fs';
import { escapeHtml } from '../../src/course/markup.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import type { WrittenLesson } from './lesson.ts';
import { markdown } from './markdown.ts';

function lessonPackages(lessons: WrittenLesson[], language: Language): string {
  const item = ({ id, prose }: WrittenLesson) =>
    `<li><a href="../../scorm/${language}/${id}.zip" download="latency-lab-${language}-${id}.zip">${escapeHtml(prose.title)}</a></li>`;
  return `<ol>${lessons.map(item).join('\n')}</ol>`;
}

export function guidePage(lessons: WrittenLesson[], language: Language): Page {
  const main = markdown
    .render(readFileSync(`www/src/i18n/${language}/guide.md`, 'utf8'))
    .replace(/<h2>(.*?) \{#([\w-]+)\}/g, '<h2 id="$2">$1')
    .replace('<p>::: lessons</p>', () => lessonPackages(lessons, language));
  return { name: 'instructors', title: COURSE_WORDS[language].value.guideLink, main };
}
