// The file that Moodle's question bank imports.
import { escapeHtml } from '../markup.ts';

/** HTML, and the pictures that it shows, by the name of their files. */
export interface Illustrated {
  html: string;
  files: Record<string, string>;
}

export interface ClozeQuestion {
  name: string;
  id: string;
  text: Illustrated;
  solution: Illustrated;
  /** HTML, or empty. */
  hint: string;
}

/** No XML may hold these, even as references. A paste from a word processor can. */
// eslint-disable-next-line no-control-regex
const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;

/** Moodle strips from a name whatever looks like a tag. */
const nameText = (name: string) => `<text>${escapeHtml(name.replaceAll('<', '＜').replaceAll('>', '＞'))}</text>`;

const htmlText = (html: string) => `<text><![CDATA[${html.replaceAll(']]>', ']]&gt;')}]]></text>`;

const base64 = (text: string) =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));

function field(tag: string, { html, files }: Illustrated): string {
  const file = ([name, text]: [string, string]) =>
    `<file name="${name}" path="/" encoding="base64">${base64(text)}</file>`;
  return `<${tag} format="html">${htmlText(html)}${Object.entries(files).map(file).join('')}</${tag}>`;
}

/** A slash in a name is doubled, and kept apart from those between names. Moodle trims the space. */
export function categoryXml(names: string[]): string {
  const path = names.map((name) => name.replaceAll('/', '//').replace(/^\//, ' /').replace(/\/$/, '/ '));
  return `<question type="category"><category>${nameText(['top', ...path].join('/'))}</category></question>`;
}

export const questionXml = ({ name, id, text, solution, hint }: ClozeQuestion): string => `<question type="cloze">
<name>${nameText(name)}</name>
<idnumber>${escapeHtml(id)}</idnumber>
${field('questiontext', text)}
${field('generalfeedback', solution)}
${hint && field('hint', { html: hint, files: {} })}
</question>`;

/** In pieces, for a Blob. */
export const quizXml = (entries: string[]): string[] =>
  ['<?xml version="1.0" encoding="UTF-8"?>', '<quiz>', ...entries, '</quiz>'].map(
    (entry) => `${entry.replace(NOT_IN_XML, ' ')}\n`,
  );
