// Markdown as HTML. A lesson's numbers become `<data>`, which the page then writes in its reader's notation.
import MarkdownIt from 'markdown-it';
import { escapeHtml } from '../../src/course/markup.ts';
import { inNotation } from '../../src/course/prose-numbers.ts';
import { LANGUAGES, type Language } from '../../src/i18n/languages.ts';

export const markdown = new MarkdownIt();

/** Without a language, numbers are left as they are. */
export interface Setting {
  language?: Language;
}

// A formula is a box, so a line could break between it and an Arabic prefix before it, or a full stop after it.
const PREFIX = /(?<=^|\s)[وفبل]ـ?$/;
const MARKS = /^[.,:;?)،؛؟]+/;

/** Private-use characters carry a figure through Markdown. */
export const carried = (plain: string): string => `\ue000${plain}\ue001`;
const CARRIED = /\ue000(.*?)\ue001/;
/** Not the digits of a name, such as p95, 5xx, UTF-8 or Python 3. */
const INTEGER = /(?<![A-Za-z\d_]|[A-Za-z][ \u00a0/-])\d+(?![A-Za-z\d])/g;

export function dataElement(plain: string, language: Language): string {
  // Arabic digits would reorder around a sign or a separator.
  const inOrder = /[-,]/.test(plain) ? ' class="in-order"' : '';
  return `<data value="${plain}"${inOrder}>${inNotation(plain, language)}</data>`;
}

const hasOtherDigits = (language: Language) =>
  LANGUAGES[language].notations.some((tag) => inNotation('0', tag) !== '0');

function withNumbers(text: string, { language }: Setting): string {
  if (!language) return escapeHtml(text);
  const typed = (part: string) => {
    const [marked] = /(?<![A-Za-z\d])\d+[.,٫٬]\d+/.exec(part) ?? [];
    if (marked) throw new Error(`${marked} would not follow the reader's notation: write it in {{ }}, or as code`);
    const safe = escapeHtml(part);
    return hasOtherDigits(language) ? safe.replace(INTEGER, (digits) => dataElement(digits, language)) : safe;
  };
  // Splitting gives typed text, then a figure, and so on.
  return text
    .split(CARRIED)
    .map((part, place) => (place % 2 ? dataElement(part, language) : typed(part)))
    .join('');
}

markdown.renderer.rules.text = (tokens, index, _, setting) => {
  let text = tokens[index]?.content ?? '';
  if (tokens[index - 1]?.type === 'code_inline') text = text.replace(MARKS, '');
  if (tokens[index + 1]?.type === 'code_inline') text = text.replace(PREFIX, '');
  return withNumbers(text, setting as Setting);
};
markdown.renderer.rules.code_inline = (tokens, index, _, setting) => {
  const beside = (place: number, pattern: RegExp) =>
    (tokens[place]?.type === 'text' && pattern.exec(tokens[place].content)?.[0]) || '';
  const text = tokens[index]?.content ?? '';
  // With a figure it is a formula. Without one it is code, and stays as it was typed.
  const code = `<code dir="ltr" translate="no">${withNumbers(text, CARRIED.test(text) ? (setting as Setting) : {})}</code>`;
  const whole = beside(index - 1, PREFIX) + code + beside(index + 1, MARKS);
  return whole === code ? code : `<span class="unbroken">${whole}</span>`;
};
markdown.renderer.rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
