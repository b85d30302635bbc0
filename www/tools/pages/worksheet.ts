// The page that prints exercises and their key.
import type { PlannedExercise } from '../../lessons/lesson.ts';
import { element, escapeHtml, nameLine } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import type { Page } from './frame.ts';
import type { WrittenLesson } from './lesson.ts';

/** The slots of the sheets that name no edition. They are on paper, and must still find their keys. */
const FIRST_EDITION = [
  ['say-a-percentile:0', 'median-and-mean:0'],
  ['percentile-by-hand:0', 'percentile-by-hand:1', 'percentile-by-hand:2', 'which-call:0'],
  ['classify-signature:0', 'enough-samples:0'],
  ['find-the-flaw:0', 'combine-windows:0', 'timeout-is-not-zero:0'],
  ['curl-phases:1', 'what-each-tool-reports:1', 'round-trip-floor:1'],
  ['judge-a-run:0', 'report-a-finding:0'],
  ['interval-rate:0', 'shipper-reply:0'],
  ['benchmark-throughput:1', 'weigh-a-response:3'],
].flat();

function item(exercise: PlannedExercise): string {
  const { kind, seed, succeeds = kind } = exercise;
  const kinds = { 'data-kind-2': kind, ...(FIRST_EDITION.includes(slotOf(exercise)) && { 'data-kind-1': succeeds }) };
  return `<li>${element('latency-exercise', { kind, seed, ...kinds, 'data-offset': seed, sheet: 'questions' })}</li>`;
}

export function worksheetPage(lessons: WrittenLesson[], language: Language): Page {
  const words = COURSE_WORDS[language].value;
  const option = (value: string, text: string) => `<option value="${value}">${escapeHtml(text)}</option>`;
  const section = ({ id, plan, prose }: WrittenLesson) => `<section data-sheet="${id}">
<div class="sheet-head">${nameLine(language)}<p class="eyebrow sheet-title"></p></div>
<h2>${escapeHtml(prose.title)}</h2><ol class="exercises">${plan.exercises.map(item).join('')}</ol></section>`;
  const main = `<h1 class="on-screen">${words.paper.worksheet}</h1>
<div class="controls" data-worksheet>
<label>${words.paper.seed} <input name="seed" value="1" inputmode="numeric" size="10" dir="ltr" aria-describedby="seed-note"></label>
<label>${words.lesson} <select name="lesson">${option('', words.allLessons)}${lessons.map(({ id, prose }) => option(id, prose.title)).join('')}</select></label>
<label>${words.paper.edition} <select name="edition">${option('2', words.paper.editions[2])}${option('1', words.paper.editions[1])}</select></label>
<label><input type="checkbox" name="key"> ${words.paper.answerKey}</label>
<button type="button">${words.paper.print}</button>
<p id="seed-note">${words.paper.seedNote}</p>
</div>
<p class="question on-screen" role="status" data-heading></p>
<noscript><p>${words.needsScripts}</p></noscript>
${lessons.map(section).join('\n')}`;
  return { name: 'worksheet', title: words.paper.worksheet, main };
}
