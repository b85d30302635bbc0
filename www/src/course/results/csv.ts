// The learners' marks as a table. Every number in it is whole, so that no region's decimal mark can change it.
import { undirected } from '../../i18n/text.ts';
import type { Assignment } from '../hand-in/format.ts';
import { i18n, wholePercent, words } from './page.ts';
import type { Entry } from './roll.ts';
import { exerciseTitle } from './titles.ts';

export const CSV_FORMS = ['comma', 'semicolon', 'moodle'] as const;
export type CsvForm = (typeof CSV_FORMS)[number];

/** Excel splits a CSV at the list separator of the computer's region. */
export const USUAL_FORM: CsvForm = i18n.notation.decimal === ',' || i18n.language === 'ar' ? 'semicolon' : 'comma';

const MONTHS = ['en', 'es', 'es-PE', 'fr', 'ar-EG', 'ar-SY', 'ar-MA', 'ar-DZ'].flatMap((tag) => {
  const format = new Intl.DateTimeFormat(tag, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase().split(' ')).flat();
});
const TRUTH = /^(true|false|verdadero|falso|vrai|faux)$/i;

/** Such as "May 5", "mar-3" or "USD 12". */
const looksLikeValue = (text: string) =>
  /\p{Nd}/u.test(text) &&
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).every(
    (word) => word.length <= 3 || MONTHS.some((month) => month.startsWith(word)),
  );

/** An apostrophe keeps a spreadsheet from taking a text for a formula, a number or a date. */
const asText = (text: string) =>
  !/^\p{L}/u.test(text) || TRUTH.test(text) || looksLikeValue(text) ? `'${text}` : text;

/** Moodle looks a learner up by the exact text, which may be an ID number. So only a formula is marked. */
const asIdentifier = (text: string) => (/^[\p{L}\p{Nd}]/u.test(text) ? text : `'${text}`);

function quoted(text: string): string {
  const safe = undirected(text)
    // Opened with the other separator, what follows one would start a cell.
    .replace(/[,;](?=[\s"]*[=+\-@])/g, "$&'")
    // PHP, and so Moodle, takes a backslash before a quote for an escape.
    .replace(/\\(?="|$)/g, '\\ ');
  return `"${safe.replaceAll('"', '""')}"`;
}

/** In the instructor's time zone, in the one form that every region reads alike. */
const localTime = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');

function rowsOf(learners: Entry[], { exercises }: Assignment, form: CsvForm): (string | number)[][] {
  const { columns } = words.csv;
  const score = (solved: number) => wholePercent(solved, exercises.length);
  if (form === 'moodle')
    return [
      [columns.name, columns.score],
      ...learners.map(({ content }) => [asIdentifier(content.name), score(content.solved)]),
    ];
  const { name, solved, first, wrong, saved, file } = columns;
  const titles = exercises.map(({ question }, place) => `${place + 1}. ${exerciseTitle(question)}`);
  return [
    [name, columns.score, solved, columns.exercises, first, wrong, ...titles, saved, file],
    ...learners.map(({ name: fileName, content: paper }) => [
      asText(paper.name),
      score(paper.solved),
      paper.solved,
      exercises.length,
      paper.outcomes.filter((outcome) => outcome === 'first').length,
      paper.wrong,
      ...paper.standings.map(({ tries, isSolved }) => (tries.length > 0 ? Number(isSolved) : '')),
      localTime(paper.time),
      asText(fileName),
    ]),
  ];
}

/** Without the byte order mark, Excel would not read it as UTF-8. */
export function csvOf(learners: Entry[], assignment: Assignment, form: CsvForm): string {
  const cell = (value: string | number) => (typeof value === 'number' || value === '' ? value : quoted(value));
  const lines = rowsOf(learners, assignment, form).map((row) => row.map(cell).join(form === 'semicolon' ? ';' : ','));
  return `\ufeff${lines.join('\r\n')}\r\n`;
}
