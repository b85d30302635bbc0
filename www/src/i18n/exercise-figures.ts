// The tables and formulas of exercises, which every language lays out alike.
import type { Fact } from '../engine/private.ts';
import type { Facts, Table } from './exercise-words.ts';

const numbers = (list: Fact | undefined): number[] => (Array.isArray(list) ? list : []);

const lines = (texts: string[]): string => `\`${texts.join('\n')}\``;

/** A column for each list, under its heading. */
export function columns(facts: Facts, headings: Record<string, string>): Table {
  const lists = Object.keys(headings);
  const rows = numbers(facts[String(lists[0])]).map((_, row) => lists.map((list) => `{${list}[${row}]}`));
  return [Object.values(headings), ...rows];
}

/** As `columns`, after a column of classes. */
export function classes(
  facts: Facts,
  heading: string,
  range: (low: string, high: string) => string,
  headings: Record<string, string>,
): Table {
  const name = (row: number) => (row ? range(`{edges[${row - 1}]}`, `{edges[${row}]}`) : heading);
  return columns(facts, headings).map((cells, row) => [name(row), ...cells]);
}

/** The position of a nearest rank. */
export const rankFormula = ({ product, position }: Facts): string =>
  `\`{fraction} × {n} = {product}${product === position ? '' : ' → {position}'}\``;

export const GROUPED_FORMULA = '`{low} + ({position} − {before}) / {count} × ({high} − {low}) ≈ {value figure}`';

/** Q1 and Q3 from their neighbours, and then the distance between them. */
export function quartileFormulas({ convention, weights }: Facts): string {
  const formulas = numbers(weights).map((weight, index) => {
    const [name, result] = index ? ['Q3', '{q3}'] : ['Q1', '{q1}'];
    const [lower, upper] = [`{lower[${index}]}`, `{upper[${index}]}`];
    if (!weight) return `${name} = ${result}`;
    return convention === 'halves'
      ? `${name} = (${lower} + ${upper}) ÷ {2} = ${result}`
      : `${name} = ${lower} + {weights[${index}]} × (${upper} − ${lower}) = ${result}`;
  });
  return lines([...formulas, 'Q3 − Q1 = {q3} − {q1} = {iqr}']);
}

const LETTERS = ['a', 'b', 'c'];

export const signatureTable = (service: string): Table => [
  [service, '`p99 ÷ p50`', '`p95`'],
  ...LETTERS.map((list, row) => [
    list.toUpperCase(),
    `\`{${list}[3]} ÷ {${list}[0]} ≈ {ratios[${row}] figure}\``,
    `{${list}[2]}`,
  ]),
];

type ReportRows = Record<'report' | 'total' | 'ok' | 'failed' | 'timeouts' | 'method', string>;

/** Three reports side by side. */
export function reportTable(facts: Facts, { report, total, ok, failed, timeouts, method }: ReportRows): Table {
  const names = LETTERS.map((list) => list.toUpperCase());
  const figures = [total, ok, failed, timeouts, '`p50`', '`p95`', '`p99`'];
  return [
    [report, ...names],
    ...figures.map((name, place) => [name, ...LETTERS.map((list) => `{${list}[${place}]}`)]),
    [method, ...names.map((name) => (facts[`method${name}`] ? `{method${name} method}` : '—'))],
  ];
}

export const REPORT_SUMS = lines(
  LETTERS.map((list, row) => `${list.toUpperCase()}: {${list}[1]} + {${list}[2]} + {${list}[3]} = {sums[${row}]}`),
);

export const INTERVAL_FORMULAS = lines([
  '({countB} − {countA}) ÷ ({timeB} − {timeA}) = {rate}',
  '({sumB} − {sumA}) ÷ ({countB} − {countA}) × {1000} = {mean}',
]);

export const INTERVAL_SHARE = '`({withinB} − {withinA}) ÷ ({countB} − {countA}) × {100} ≈ {share figure}`';

/** The two snapshots side by side, under the names of the time, the count, the sum and the bucket. */
export const snapshotTable = (...names: string[]): Table =>
  ['time', 'count', 'sum', 'within'].map((figure, row) => [String(names[row]), `{${figure}A}`, `{${figure}B}`]);

/** Each batch beside its status, which is 0 where there was no reply. */
export const replyTable = ({ statuses }: Facts, headings: string[], noReply: string): Table => [
  headings,
  ...LETTERS.map((batch, row) => [batch.toUpperCase(), numbers(statuses)[row] ? `{statuses[${row}] plain}` : noReply]),
];

export const SLOWER_REQUESTS = '`{requests} × {slowerShare} ÷ {100} = {slower}`';

export const THROUGHPUTS = lines([
  '{concurrencies[0]} × {1000} ÷ {means[0]} ≈ {first figure}',
  '{concurrencies[1]} × {1000} ÷ {means[1]} ≈ {second figure}',
]);
