// Writes dist/scorm/: the course in one language as SCORM 1.2 packages.
import { readFileSync } from 'node:fs';
import { escapeHtml } from '../../src/course/markup.ts';
import { packageFiles, type PackageBuild, type Sco } from '../../src/course/scorm/package.ts';
import { standalonePage } from '../../src/course/standalone-page.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { writeZip } from '../write-zip.ts';
import { glossaryList } from './glossary.ts';
import { lessonHeading, lessonMeter, type WrittenLesson } from './lesson.ts';
import { wholeCourse } from './whole-course.ts';

const build = JSON.parse(readFileSync('www/generated/package-build.txt', 'utf8')) as PackageBuild;
const engine = readFileSync('www/generated/engine.wasm');

/** Leaving the page would end its session, so a link stays only if it can lead to one of the page's own `places`. */
const withoutExits = (html: string, places: string[]) =>
  html.replace(/<a href="([^"#][^"]*)"[^>]*>([^]*?)<\/a>/g, (_, href: string, text: string) => {
    const place = places.find((name) => href.startsWith(`${name}.html`));
    if (place) return `<a href="#${place}">${text}</a>`;
    return /^https?:/.test(href) ? `<a href="${href}" target="_blank" rel="noopener">${text}</a>` : text;
  });

/** Only the LMS may open another lesson, and not every LMS does when it is asked. */
function wayOn(next: WrittenLesson | undefined, language: Language): string {
  const { lms, next: label } = COURSE_WORDS[language].value;
  if (!next) return `<p class="onward">${lms.lastLesson}</p>`;
  return `<div class="onward">
<button type="button" name="next-lesson" hidden><span class="eyebrow">${label}</span> ${escapeHtml(next.prose.title)}</button>
<p role="status"></p>
<p>${lms.findNext(escapeHtml(next.prose.title))}</p>
</div>`;
}

/** A lesson that is a package of its own cannot open another. */
function wayBack(next: WrittenLesson | undefined, language: Language): string {
  const { lms } = COURSE_WORDS[language].value;
  return `<p class="onward">${next ? lms.nextInCourse(escapeHtml(next.prose.title)) : lms.lastInCourse}</p>`;
}

export async function writeScormPackage(lessons: WrittenLesson[], language: Language): Promise<void> {
  const words = COURSE_WORDS[language].value;
  const name = `latency-lab-${language}`;

  const sco = ({ id, title }: Sco, page: { meter: string; main: string }, places: string[] = []) => {
    const main = withoutExits(page.main, ['glossary', ...places]);
    const html = standalonePage({ ...page, main, lang: language, title, scorm: 'own-variants', isOurs: true }, build);
    return { id, title, html };
  };
  const lessonSco = (lesson: WrittenLesson, ending: string) => {
    const main = `${lessonHeading(lesson, lessons, language)}
${lesson.prose.body}
${ending}
<details class="appendix" id="glossary"><summary>${words.glossary}</summary>${glossaryList(language)}</details>`;
    return sco({ id: lesson.id, title: lesson.prose.title }, { meter: lessonMeter(lesson), main });
  };
  const write = (path: string, course: Sco, scos: ReturnType<typeof sco>[]) =>
    writeZip(`dist/scorm/${path}.zip`, packageFiles({ course, scos, language }, build, engine));

  const { title } = words;
  const inOrder = lessons.map((lesson, index) => lessonSco(lesson, wayOn(lessons[index + 1], language)));
  await write(name, { id: name, title }, inOrder);

  const ids = lessons.map(({ id }) => id);
  const whole = sco({ id: 'course', title }, wholeCourse(lessons, language), ids);
  await write(`${name}-one-grade`, { id: `${name}-one-grade`, title }, [whole]);

  for (const [index, lesson] of lessons.entries())
    await write(`${language}/${lesson.id}`, { id: `${name}-${lesson.id}`, title: lesson.prose.title }, [
      lessonSco(lesson, wayBack(lessons[index + 1], language)),
    ]);
}
