// Writes dist/scorm/: the course in one language as a SCORM 1.2 package, a SCO for each lesson.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packageFiles, zipped, type PackageBuild } from '../../src/course/scorm/package.ts';
import { standalonePage } from '../../src/course/standalone-page.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { whenChanged } from '../when-changed.ts';
import { glossaryList } from './glossary.ts';
import { lessonHeading, lessonMeter, type WrittenLesson } from './lesson.ts';

const build = JSON.parse(readFileSync('www/generated/package-build.txt', 'utf8')) as PackageBuild;

/** Leaving the page would end its session, and only the LMS may open another lesson. */
const withoutExits = (html: string) =>
  html.replace(/<a href="([^"#][^"]*)"[^>]*>([^]*?)<\/a>/g, (_, href: string, text: string) => {
    if (href.startsWith('glossary.html')) return `<a href="#glossary">${text}</a>`;
    return /^https?:/.test(href) ? `<a href="${href}" target="_blank" rel="noopener">${text}</a>` : text;
  });

function scoPage(lesson: WrittenLesson, all: WrittenLesson[], language: Language): string {
  const main = `${withoutExits(lessonHeading(lesson, all, language))}
${withoutExits(lesson.prose.body)}
<details class="appendix" id="glossary"><summary>${COURSE_WORDS[language].value.glossary}</summary>${glossaryList(language)}</details>`;
  const { title } = lesson.prose;
  return standalonePage(
    { lang: language, title, meter: lessonMeter(lesson), main, scorm: 'own-variants', isOurs: true },
    build,
  );
}

export async function writeScormPackage(lessons: WrittenLesson[], language: Language): Promise<void> {
  const course = { id: `latency-lab-${language}`, title: COURSE_WORDS[language].value.title };
  const scos = lessons.map((each) => ({
    id: each.id,
    title: each.prose.title,
    html: scoPage(each, lessons, language),
  }));
  const files = packageFiles({ course, scos, language }, build, readFileSync('www/generated/engine.wasm'));

  // The other files' names hold their hashes, and the manifest lists them.
  const contents = `www/generated/${course.id}.json`;
  writeFileSync(contents, JSON.stringify([files['imsmanifest.xml'], scos]));
  mkdirSync('dist/scorm', { recursive: true });
  await whenChanged([contents], `dist/scorm/${course.id}.zip`, (output) => writeFileSync(output, zipped(files)));
}
