// The page that prints exercises and their key.
import { PARTS } from '../../lessons/lesson.ts';
import { element, escapeHtml, nameLine } from '../../src/course/markup.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import { EDITIONS, kindAndSeed, LATEST_EDITION, SECOND_EDITION } from '../../src/course/worksheet/editions.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import type { WrittenLesson } from './lesson.ts';

/** The first edition, by what it had in the second's places. It lacked these kinds, and had forerunners of those. */
const NOT_IN_FIRST = [
  'shape-the-data',
  'place-a-percentile',
  'find-the-quartiles',
  'build-a-box',
  'counted-percentile',
  'grouped-percentile',
  'share-within-target',
  'fan-out',
];
const FORERUNNERS: Partial<Record<string, string>> = {
  'explain-a-run': 'say-a-percentile',
  'read-signatures': 'classify-signature',
  'supported-percentile': 'enough-samples',
  'review-reports': 'find-the-flaw',
  'merge-windows': 'combine-windows',
  'write-a-finding': 'report-a-finding',
  'between-snapshots': 'interval-rate',
  'deliver-batches': 'shipper-reply',
  'benchmark-capacity': 'benchmark-throughput',
};

function checkEdition(lessons: WrittenLesson[]): void {
  const exercises = new Map(
    lessons.map(({ id, plan }) => [id, plan.exercises.map(({ kind, seed }) => `${kind}:${seed}`)]),
  );
  const parts = Object.entries(PARTS).map(
    ([part, ids]) => [part, Object.fromEntries(ids.map((id) => [id, exercises.get(id)]))] as const,
  );
  const now = JSON.stringify(Object.fromEntries(parts));
  if (now !== JSON.stringify(EDITIONS[LATEST_EDITION]))
    throw new Error(`The lessons' exercises have changed. Add this edition to course/worksheet/editions.ts:\n${now}`);
}

function seededItem(exercise: string): string {
  const { kind, seed } = kindAndSeed(exercise);
  const kinds = {
    'data-kind-2': kind,
    ...(!NOT_IN_FIRST.includes(kind) && { 'data-kind-1': FORERUNNERS[kind] ?? kind }),
  };
  return `<li>${element('latency-exercise', { kind, seed, ...kinds, 'data-offset': seed, sheet: 'questions' })}</li>`;
}

/** For the sheets that name a seed. */
function seededCorner(titles: Record<string, string>, language: Language): string {
  const { paper, lesson, allLessons } = COURSE_WORDS[language].value;
  const lessons = Object.values(SECOND_EDITION).flatMap((part) => Object.entries(part));
  const option = (value: string, text = value) => `<option value="${value}">${escapeHtml(text)}</option>`;
  const section = ([id, exercises]: [string, string[]]) => `<section data-sheet="${id}">
<div class="sheet-head">${nameLine(language)}<p class="eyebrow sheet-title"></p></div>
<h2>${escapeHtml(titles[id] ?? id)}</h2><ol class="exercises">${exercises.map(seededItem).join('')}</ol></section>`;
  return `<details class="seeded on-screen" hidden><summary>${paper.seeded}</summary>
<div class="controls">
<label>${paper.seed} <input name="seed" value="1" inputmode="numeric" size="10" dir="ltr" aria-describedby="seed-note"></label>
<label>${lesson} <select name="lesson">${option('', allLessons)}${lessons.map(([id]) => option(id, titles[id])).join('')}</select></label>
<label>${paper.edition} <select name="edition">${option('2', paper.editions[2])}${option('1', paper.editions[1])}</select></label>
<label><input type="checkbox" name="key" checked> ${paper.answerKey}</label>
<button type="button">${paper.print}</button>
<p id="seed-note">${paper.seedNote} ${paper.seededNote}</p>
</div>
<p class="question" role="status" data-heading></p>
</details>
<div data-seeded-sheets hidden><template>${lessons.map(section).join('\n')}</template></div>`;
}

export function worksheetPage(lessons: WrittenLesson[], language: Language): Page {
  checkEdition(lessons);
  const { paper, needsScripts } = COURSE_WORDS[language].value;
  const titles = Object.fromEntries(lessons.map(({ id, prose }) => [id, prose.title]));
  const main = `<h1 class="on-screen">${paper.title}</h1>
<p class="question on-screen">${paper.introduction}</p>
<noscript><p>${needsScripts}</p></noscript>
<div class="on-screen" data-worksheet data-titles="${escapeHtml(JSON.stringify(titles))}"></div>
${seededCorner(titles, language)}
<div class="preview-bar"></div>
<div class="tray"></div>`;
  return { name: 'worksheet', title: paper.title, main };
}
