// A lesson's Markdown as HTML, with its figures filled in and its blocks in place.
import MarkdownIt from 'markdown-it';
import type { Block, Figure, LessonPlan } from '../../lessons/lesson.ts';
import { element, escapeHtml, exerciseItem } from '../../src/course/markup.ts';
import { slotOf } from '../../src/course/slots.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import type { Locale } from '../../src/i18n/locale.ts';

export const markdown = new MarkdownIt();

// A formula is a box, so a line could break between it and an Arabic prefix before it, or a full stop after it.
const PREFIX = /(?<=^|\s)[وفبل]ـ?$/;
const MARKS = /^[.,:;?)،؛؟]+/;

markdown.renderer.rules.text = (tokens, index) => {
  let text = tokens[index]?.content ?? '';
  if (tokens[index - 1]?.type === 'code_inline') text = text.replace(MARKS, '');
  if (tokens[index + 1]?.type === 'code_inline') text = text.replace(PREFIX, '');
  return escapeHtml(text);
};
markdown.renderer.rules.code_inline = (tokens, index) => {
  const beside = (place: number, pattern: RegExp) =>
    (tokens[place]?.type === 'text' && pattern.exec(tokens[place].content)?.[0]) || '';
  const code = `<code dir="ltr" translate="no">${escapeHtml(tokens[index]?.content ?? '')}</code>`;
  const whole = beside(index - 1, PREFIX) + code + beside(index + 1, MARKS);
  return whole === code ? code : `<span class="unbroken">${whole}</span>`;
};
markdown.renderer.rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

export interface Prose {
  title: string;
  /** Both are HTML. */
  question: string;
  body: string;
  /** The headings and blocks in order, which every language must share. */
  outline: string[];
}

function figureText(figure: Figure, isExact: boolean, i18n: Locale): string {
  if (typeof figure === 'number') {
    const text = isExact ? i18n.number(figure) : i18n.figure(figure);
    return figure < 0 ? i18n.ltr(text) : text;
  }
  if (!figure) throw new Error('it has no value');
  return i18n.ltr(figure.map(i18n.typed).join(i18n.notation.decimal === ',' ? '; ' : ', '));
}

const constant = (name: string) => (/^\d+(\.\d+)?$/.test(name) ? Number(name) : undefined);

const withFigures = (source: string, { figures }: LessonPlan, i18n: Locale) =>
  source.replace(/\{\{(.*?)( exact)?\}\}/g, (_, name: string, exact?: string) => {
    try {
      return figureText(figures[name] ?? constant(name), exact !== undefined || !(name in figures), i18n);
    } catch (cause) {
      throw new Error(`the figure {{${name}}} cannot be written`, { cause });
    }
  });

function prediction(name: string, right: number, source: string, { language }: Locale): string {
  const words = COURSE_WORDS[language].value;
  const [, question = '', list = '', reveal = ''] = /^([^]*?)\n((?:- .*\n)+)([^]*)$/.exec(source) ?? [];
  const options = list.trim().split('\n');
  if (!list || right < 1 || right > options.length) throw new Error(`the prediction ${name} has no option ${right}`);
  const option = (line: string, index: number) =>
    `<label><input type="radio" name="${name}"${index + 1 === right ? ' data-right' : ''}> <span>${markdown.renderInline(line.slice(2))}</span></label>`;
  return `<div class="prediction">
<fieldset><legend><span class="eyebrow">${words.predict}</span> ${markdown.renderInline(question.trim())}</legend>${options.map(option).join('')}</fieldset>
<details><summary>${words.reveal}</summary><p role="status"></p>${markdown.render(reveal)}</details>
</div>`;
}

function block(name: string, given: Block, source: string, i18n: Locale): string {
  const words = COURSE_WORDS[i18n.language].value;
  if ('prediction' in given) return prediction(name, given.prediction, source, i18n);
  if ('element' in given) {
    return `<div class="experiment">${element(given.element, given.attributes ?? {})}<noscript>${words.needsScripts}</noscript></div>`;
  }
  const [lead = '', ...rest] = source.trim().split('\n\n');
  if ('folded' in given) {
    const last = given.then ? block(name, given.then, '', i18n) : '';
    return `<details class="folded"><summary>${markdown.renderInline(lead)}</summary>${markdown.render(rest.join('\n\n'))}${last}</details>`;
  }
  if ('writing' in given) return markdown.render(source);
  const pre = (text: string) => `<pre dir="ltr" translate="no" tabindex="0">${escapeHtml(text.trim())}</pre>`;
  return `<figure class="python">${pre(given.python)}<div class="eyebrow">${words.prints}</div>${pre(given.prints)}</figure>`;
}

function exercises({ exercises }: LessonPlan, { language }: Locale): string {
  const words = COURSE_WORDS[language].value;
  const items = exercises.map((each) =>
    exerciseItem(slotOf(each), element('latency-exercise', { kind: each.kind, seed: each.seed }), language),
  );
  return `<ol class="exercises">${items.join('\n')}</ol><noscript><p>${words.needsScripts}</p></noscript>`;
}

export function proseOf(source: string, plan: LessonPlan, i18n: Locale): Prose {
  const filled = withFigures(source.replaceAll('\r\n', '\n'), plan, i18n);
  const [, title, question, rest] = /^# (.*)\n+((?:> .*\n)+)([^]*)$/.exec(filled) ?? [];
  if (!title || !question || !rest) throw new Error('it must open with "# The title" and "> The question"');

  const outline: string[] = [];
  const text = (part: string) =>
    markdown.render(part).replace(/<h2>/g, () => `<h2 id="part-${outline.push('heading')}">`);
  // Splitting gives prose, then a block's name and its own prose, and so on. Only a prediction has any.
  const parts = rest.split(/^::: +(\S+) *(?:\n((?:(?!:::).*\n)+):::(?= *$))?/m);
  let body = text(parts.shift() ?? '');
  while (parts.length) {
    const [name = '', inner = '', after = ''] = parts.splice(0, 3);
    const given = plan.blocks[name];
    if (!given && name !== 'exercises') throw new Error(`the block ${name} is not in lesson.ts`);
    outline.push(name);
    body += `${given ? block(name, given, inner, i18n) : exercises(plan, i18n)}\n${text(after)}`;
  }
  const missing = [...Object.keys(plan.blocks), 'exercises'].find((name) => !outline.includes(name));
  if (missing) throw new Error(`it lacks the block ${missing}`);
  return { title, question: markdown.renderInline(question.replace(/^> /gm, '').trim()), body, outline };
}
