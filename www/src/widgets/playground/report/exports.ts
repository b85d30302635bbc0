// The report as a file. Whatever came from the input stays text in each.
import { EVERY_ENDPOINT, endpointsOf, timelineOf } from '../../../engine/analysis.ts';
import { PLAIN } from '../../../engine/numbers.ts';
import type { View } from '../view.ts';
import { bucketTable } from './buckets.ts';
import { textOf, type Cell, type Table } from './cells.ts';
import { endpointTable, groupTable, starNote, type Origin, type Sheet } from './sheet.ts';

export function asJson(view: View, { report, analysis }: Sheet, { fileName, isSimulated }: Origin): string {
  const whole = {
    ...report,
    file: fileName ?? null,
    simulated: isSimulated,
    ...analysis.rates,
    intervals: Object.fromEntries(analysis.estimates.map(({ p, interval }) => [p, interval])),
    targets: analysis.targets,
    endpoints: endpointsOf(view, EVERY_ENDPOINT),
    timeline: timelineOf(view),
  };
  return `${JSON.stringify(whole, null, 2).replace(/\p{Bidi_Control}/gu, '')}\n`;
}

/** The titled tables that have any rows. */
function tablesOf(view: View, { facts, totals, verdicts, percentiles }: Sheet): [title: string, table: Table][] {
  const { charts, report: words } = view.i18n.words;
  const tables: [string, Table][] = [
    [words.title, [[words.item, words.value], ...facts, ...totals]],
    [
      words.targets,
      [
        [words.target, words.verdict, words.detail],
        ...verdicts.map(({ goal, outcome, detail }) => [goal, outcome, detail]),
      ],
    ],
    [words.percentiles, percentiles],
    [words.byEndpoint, endpointTable(view, EVERY_ENDPOINT)],
    [words.overTime, groupTable(charts.words.elapsed, timelineOf(view), view)],
  ];
  if (view.report.buckets) tables.push([view.i18n.histogramWords.report.buckets, bucketTable(view.report, view.i18n)]);
  return tables.filter(([, table]) => table.length > 1);
}

/** Direction marks are needed only among right-to-left words, and elsewhere get in the way of a search. */
const plain = (text: string, { i18n }: View) => (i18n.dir === 'rtl' ? text : text.replace(/[\u2066-\u2069]/g, ''));

/** A spreadsheet that writes decimal commas expects semicolons between cells. */
export function asCsv(view: View, sheet: Sheet): string {
  const hasDecimalComma = view.i18n.notation.decimal === ',';
  const field = (cell: Cell) => {
    if (typeof cell !== 'string')
      return cell.value === null
        ? ''
        : PLAIN.number(cell.value)
            .replace('−', '-')
            .replace('.', hasDecimalComma ? ',' : '.');
    // An apostrophe stops a formula, a number or a date from being read into a name.
    // One after each separator too, for a spreadsheet that splits on another than ours and so ignores the quotes.
    const text = plain(cell, view).replace(/^(?=[\s=+\-@.\d])|(?<=[,;\t\r\n])(?=[\s"]*[=+\-@])/g, "'");
    return `"${text.replaceAll('"', '""')}"`;
  };
  const notes: Table = [[view.i18n.words.report.notes], ...sheet.notes.map((note) => [note])];
  const rows = [...tablesOf(view, sheet).flatMap(([title, table]) => [[title], ...table, []]), ...notes];
  // Without the byte order mark, Excel does not read UTF-8.
  return `\ufeff${rows.map((row) => `${row.map(field).join(hasDecimalComma ? ';' : ',')}\r\n`).join('')}`;
}

export function asMarkdown(view: View, sheet: Sheet): string {
  const escaped = (text: string) =>
    plain(text, view)
      .replace(/[\r\n]+/g, ' ')
      .replace(/[\\`*_[\]<>|&~#!$@]|:(?=\S*[:/])|(?<=www)\./gi, '\\$&');
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const blocks = tablesOf(view, sheet).flatMap(([title, table], place) => {
    const [head = [], ...rows] = table.map((row) => row.map((cell) => escaped(textOf(cell))));
    const rule = head.map((_, column) => (typeof table[1]?.[column] === 'string' ? '---' : '---:'));
    return [
      `${place ? '##' : '#'} ${title}`,
      [head, rule, ...rows].map(line).join('\n'),
      ...starNote(table, view.i18n).map(escaped),
    ];
  });
  const notes = sheet.notes.map((note) => `- ${escaped(note)}`).join('\n');
  return `${[...blocks, `## ${view.i18n.words.report.notes}`, notes].join('\n\n')}\n`;
}
