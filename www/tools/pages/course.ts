// The pages of the course in one language.
import { PARTS, type PartId } from '../../lessons/lesson.ts';
import { escapeHtml, nameLine, STORAGE_NOTICE, undoReset } from '../../src/course/markup.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import { glossaryList } from './glossary.ts';
import { lessonHeading, lessonLength, lessonMeter, type WrittenLesson } from './lesson.ts';
import { dataElement } from './markdown.ts';
import { reviewBody, reviewMeter } from './review.ts';
import { worksheetPage } from './worksheet.ts';

/** A lesson or a review. All but the first three are HTML. */
interface Stop {
  id: string;
  part: PartId;
  title: string;
  /** On the index: its number, its question and a few words more. */
  mark: string;
  question: string;
  aside: string;
  heading: string;
  body: string;
  meter: string;
}

const PART_IDS = Object.keys(PARTS) as PartId[];

function stopsOf(part: PartId, all: WrittenLesson[], language: Language): Stop[] {
  const { review, parts } = COURSE_WORDS[language].value;
  const lessons = all.filter(({ id }) => PARTS[part].includes(id));
  const stop = (lesson: WrittenLesson): Stop => ({
    ...lesson.prose,
    id: lesson.id,
    part,
    mark: dataElement(String(all.indexOf(lesson) + 1), language),
    aside: lessonLength(lesson, language),
    heading: lessonHeading(lesson, all, language),
    meter: lessonMeter(lesson),
  });
  const [id, title, { question }] = [`review-${part}`, review.title(parts[part]), review];
  const heading = `<p class="eyebrow">${review.label}</p>\n<h1>${title}</h1>\n<p class="question">${question}</p>`;
  const [body, meter] = [reviewBody(lessons, language), reviewMeter(id, lessons)];
  return [...lessons.map(stop), { id, part, title, mark: '↻', question, aside: '', heading, body, meter }];
}

function stopPage({ id, title, heading, body, meter }: Stop, index: number, all: Stop[], language: Language): Page {
  const words = COURSE_WORDS[language].value;
  const link = (rel: string, label: string, to?: Stop) =>
    to
      ? `<a rel="${rel}" href="${to.id}.html"><span class="eyebrow">${label}</span> ${escapeHtml(to.title)}</a>`
      : `<a href="index.html">${words.allLessons}</a>`;
  const main = `${nameLine(language)}
${heading}
${STORAGE_NOTICE}
${body}
<p>${meter}</p>
<nav class="turn" aria-label="${words.title}">${link('prev', words.previous, all[index - 1])}${link('next', words.next, all[index + 1])}</nav>`;
  return { name: id, title, main };
}

function indexPage(stops: Stop[], language: Language): Page {
  const words = COURSE_WORDS[language].value;
  const item = ({ id, title, mark, question, aside, meter }: Stop) =>
    `<li><span class="mark" aria-hidden="true">${mark}</span><a href="${id}.html">${escapeHtml(title)}</a><p>${question}</p>
<div class="controls"><span class="eyebrow">${aside}</span>${meter}</div></li>`;
  const list = (id: PartId) =>
    `<h2>${words.parts[id]}</h2>\n<ol class="lessons">${stops
      .filter(({ part }) => part === id)
      .map(item)
      .join('\n')}</ol>`;
  const main = `<h1>${words.title}</h1>
<p class="question">${words.introduction}</p>
${STORAGE_NOTICE}
${PART_IDS.map(list).join('\n')}
<section class="tools" data-progress hidden>
<h2>${words.yourProgress}</h2>
<p>${words.whereKept}</p>
<p class="controls"><button type="button" name="export">${words.export}</button>
<button type="button" name="import">${words.import}</button><input type="file" accept=".json,application/json" hidden>
<button type="button" name="reset">${words.reset}</button>
${undoReset(language)}</p>
<p role="status"></p>
</section>
<h2>${words.forInstructors}</h2>
<ul>
<li><a href="instructors.html">${words.guideLink}</a></li>
<li><a href="builder.html">${words.builderLink}</a></li>
<li><a href="../../scorm/latency-lab-${language}-one-grade.zip">${words.packageLink}</a></li>
<li><a href="worksheet.html">${words.worksheetLink}</a></li>
<li><a href="results.html">${words.resultsLink}</a></li>
</ul>`;
  return { name: 'index', title: words.title, main };
}

function glossaryPage(language: Language): Page {
  const title = COURSE_WORDS[language].value.glossary;
  return { name: 'glossary', title, main: `<h1>${title}</h1>\n${glossaryList(language)}` };
}

export function coursePages(lessons: WrittenLesson[], language: Language): Page[] {
  const stops = PART_IDS.flatMap((part) => stopsOf(part, lessons, language));
  return [
    ...stops.map((stop, index) => stopPage(stop, index, stops, language)),
    indexPage(stops, language),
    glossaryPage(language),
    worksheetPage(lessons, language),
  ];
}
