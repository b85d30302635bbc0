// What stands between a lesson's paragraphs: predictions, widgets, code, folded references, writing and exercises.
import type { Block, PlannedExercise } from '../../lessons/lesson.ts';
import { element, escapeHtml, exerciseItem } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Language } from '../../src/i18n/languages.ts';
import { markdown } from './markdown.ts';

function prediction(name: string, right: number, source: string, language: Language): string {
  const words = COURSE_WORDS[language].value;
  const inline = (text: string) => markdown.renderInline(text, { language });
  const [, question = '', list = '', reveal = ''] = /^([^]*?)\n((?:- .*\n)+)([^]*)$/.exec(source) ?? [];
  const options = list.trim().split('\n');
  if (!list || right < 1 || right > options.length) throw new Error(`the prediction ${name} has no option ${right}`);
  const option = (line: string, index: number) =>
    `<label><input type="radio" name="${name}"${index + 1 === right ? ' data-right' : ''}> <span>${inline(line.slice(2))}</span></label>`;
  return `<div class="prediction">
<fieldset><legend><span class="eyebrow">${words.predict}</span> ${inline(question.trim())}</legend>${options.map(option).join('')}</fieldset>
<details><summary>${words.reveal}</summary><p role="status"></p>${markdown.render(reveal, { language })}</details>
</div>`;
}

export function block(name: string, given: Block, source: string, language: Language): string {
  const words = COURSE_WORDS[language].value;
  if ('prediction' in given) return prediction(name, given.prediction, source, language);
  if ('element' in given) {
    return `<div class="experiment">${element(given.element, given.attributes ?? {})}<noscript>${words.needsScripts}</noscript></div>`;
  }
  if ('python' in given) {
    const pre = (text: string) => `<pre dir="ltr" translate="no" tabindex="0">${escapeHtml(text.trim())}</pre>`;
    return `<figure class="python">${pre(given.python)}<div class="eyebrow">${words.prints}</div>${pre(given.prints)}</figure>`;
  }
  const [first = '', ...others] = source.trim().split('\n\n');
  const [lead, rest] = [markdown.renderInline(first, { language }), markdown.render(others.join('\n\n'), { language })];
  if ('folded' in given) {
    return `<details class="folded"><summary>${lead}</summary>${rest}${given.then ? block(name, given.then, '', language) : ''}</details>`;
  }
  return `<div class="writing">
<label><span class="eyebrow">${words.yourWords}</span> ${lead}<textarea name="${name}" rows="4"></textarea></label>
<details><summary>${words.modelAnswer}</summary>${rest}</details>
</div>`;
}

export const exerciseElement = ({ kind, seed }: PlannedExercise): string => element('latency-exercise', { kind, seed });

export const exerciseList = (items: string[], language: Language): string =>
  `<ol class="exercises">${items.join('\n')}</ol><noscript><p>${COURSE_WORDS[language].value.needsScripts}</p></noscript>`;

export const exercises = (planned: PlannedExercise[], language: Language): string =>
  exerciseList(
    planned.map((each) => exerciseItem(slotOf(each), exerciseElement(each), language)),
    language,
  );
