// Writes dist/scorm/: the course in one language as a SCORM 1.2 package, a SCO for each lesson.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { manifest, zipped, type Files } from '../../src/course/scorm/package.ts';
import { ASSETS, standalonePage } from '../../src/course/standalone-page.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { whenChanged } from '../when-changed.ts';
import { glossaryList } from './glossary.ts';
import { lessonHeading, lessonMeter, type WrittenLesson } from './pages.ts';

/** Leaving the page would end its session, and only the LMS may open another lesson. */
const withoutExits = (html: string) =>
  html.replace(/<a href="([^"#][^"]*)"[^>]*>([^]*?)<\/a>/g, (_, href: string, text: string) => {
    if (href.startsWith('glossary.html')) return `<a href="#glossary">${text}</a>`;
    return /^https?:/.test(href) ? `<a href="${href}" target="_blank" rel="noopener">${text}</a>` : text;
  });

function scoPage(lesson: WrittenLesson, all: WrittenLesson[], language: Language): string {
  const main = `${lessonHeading(lesson, all, language)}
${withoutExits(lesson.prose.body)}
<details class="appendix" id="glossary"><summary>${COURSE_WORDS[language].value.glossary}</summary>${glossaryList(language)}</details>`;
  const { title } = lesson.prose;
  return standalonePage({ lang: language, title, meter: lessonMeter(lesson), main, scorm: 'own-variants' });
}

export async function writeScormPackage(lessons: WrittenLesson[], language: Language): Promise<void> {
  const course = { id: `latency-lab-${language}`, title: COURSE_WORDS[language].value.title };
  const scos = lessons.map(({ id, prose }) => ({ id, title: prose.title }));
  const files: Files = { 'imsmanifest.xml': manifest(course, scos, [...ASSETS]) };
  for (const lesson of lessons) files[`${lesson.id}.html`] = scoPage(lesson, lessons, language);
  for (const name of ASSETS) files[name] = readFileSync(`dist/${name}`, 'utf8');

  const contents = `www/generated/${course.id}.json`;
  writeFileSync(contents, JSON.stringify(files));
  mkdirSync('dist/scorm', { recursive: true });
  await whenChanged([contents], `dist/scorm/${course.id}.zip`, (output) => writeFileSync(output, zipped(files)));
}
