// Writes every page, and dist/scorm/. It is bundled with the engine before it is run, so that figures come from the engine.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { LESSON_IDS, type Lesson } from '../../lessons/lesson.ts';
import { BUILDER_WORDS } from '../../src/course/builder/words.ts';
import { RESULTS_WORDS } from '../../src/course/results/words.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import { load } from '../../src/engine/index.ts';
import { EXERCISE_WORDS, inEveryLanguage, MEASURING_WORDS, WIDGET_WORDS } from '../../src/i18n/catalogues.ts';
import { ALL_LANGUAGES, type Language } from '../../src/i18n/languages.ts';
import { loadAll } from '../../src/loading/part.ts';
import { pageHtml } from './frame.ts';
import { framePage, frontPage } from './front.ts';
import { GLOSSARY } from './glossary.ts';
import { instructorPages } from './instructors.ts';
import { coursePages } from './course.ts';
import { estimatedMinutes } from './duration.ts';
import type { WrittenLesson } from './lesson.ts';
import { proseOf } from './prose.ts';
import { writeScormPackage } from './scorm.ts';

const lab = await load();
await loadAll(
  inEveryLanguage(WIDGET_WORDS, MEASURING_WORDS, EXERCISE_WORDS, COURSE_WORDS, BUILDER_WORDS, RESULTS_WORDS, GLOSSARY),
);
const outlines = new Map<string, string>();

async function written(id: string, language: Language): Promise<WrittenLesson> {
  const pathIn = (each: Language) => `www/src/i18n/${each}/lessons/${id}.md`;
  const path = pathIn(language);
  const { lesson } = (await import(`../../lessons/${id}/lesson.ts`)) as { lesson: Lesson };
  const plan = await lesson(lab);
  try {
    const prose = proseOf(readFileSync(path, 'utf8'), plan, language);
    const outline = prose.outline.join(', ');
    if (outline !== (outlines.get(id) ?? outline))
      throw new Error(`it has [${outline}] where another language has [${outlines.get(id)}]`);
    outlines.set(id, outline);
    return { id, plan, prose, minutes: estimatedMinutes(readFileSync(pathIn('en'), 'utf8'), plan) };
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

for (const language of ALL_LANGUAGES) {
  const lessons = await Promise.all(LESSON_IDS.map((id) => written(id, language)));
  mkdirSync(`dist/lessons/${language}`, { recursive: true });
  for (const page of [...coursePages(lessons, language), ...instructorPages(lessons, language)]) {
    writeFileSync(`dist/lessons/${language}/${page.name}.html`, pageHtml(page, language));
  }
  await writeScormPackage(lessons, language);
}
writeFileSync('index.html', frontPage());
writeFileSync('dist/embed.html', framePage());
